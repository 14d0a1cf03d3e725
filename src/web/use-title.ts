import { useEffect } from "react";
import * as text from "./text/common.ts";

export function useTitle(title: string | undefined): void {
  useEffect(() => {
    document.title = title ? text.tabTitle(title) : text.productName;
  }, [title]);
}
