import { type ReactNode, useCallback } from "react";
import { host } from "#host/host.ts";
import { PictureSource } from "../../widgets/CardPhoto.tsx";
import { queryClient } from "../queries.ts";

/** Lets the cards that are drawn inside it show the pictures of this table's edition. */
export function TablePictures({ id, children }: { id: string; children: ReactNode }): ReactNode {
  const pictureAddress = useCallback(
    (name: string) =>
      queryClient.fetchQuery({
        queryKey: ["picture", id, name],
        queryFn: () => host.pictureAddress(id, name),
        staleTime: Infinity,
      }),
    [id],
  );
  return <PictureSource value={pictureAddress}>{children}</PictureSource>;
}
