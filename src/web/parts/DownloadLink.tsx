import { useQuery } from "@tanstack/react-query";
import { type ReactNode, useEffect, useId } from "react";

interface DownloadLinkProps {
  fileName: string;
  /** Asked once, when the link appears. */
  findAddress: () => Promise<string>;
  className: string;
  children: ReactNode;
}

/** On the site a file is made in the browser, so its address takes a moment. */
export function DownloadLink({ fileName, findAddress, className, children }: DownloadLinkProps): ReactNode {
  const { data: address, error } = useQuery({
    queryKey: ["download", useId()],
    queryFn: findAddress,
    gcTime: 0,
  });
  useEffect(() => () => void (address && URL.revokeObjectURL(address)), [address]);
  if (error) return <p role="alert">{error.message}</p>;
  return (
    <a className={className} href={address} download={fileName}>
      {children}
    </a>
  );
}
