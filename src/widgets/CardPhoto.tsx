import { createContext, type ReactNode, use, useEffect, useState } from "react";

/** Finds the address of one of the edition's pictures. Where there is none, as for a record's replay, cards keep their drawn art. */
export const PictureSource = createContext<((name: string) => Promise<string>) | null>(null);

/** An owner's photo of a card. It only decorates: the card's words stand beside it. */
export function CardPhoto({
  name,
  className,
}: {
  name: string | undefined;
  className: string | undefined;
}): ReactNode {
  const addressOf = use(PictureSource);
  const [found, setFound] = useState<{ name: string; address: string } | null>(null);
  useEffect(() => {
    if (name === undefined) return undefined;
    let isWanted = true;
    addressOf?.(name).then(
      (address) => isWanted && setFound({ name, address }),
      () => undefined,
    );
    return () => void (isWanted = false);
  }, [addressOf, name]);
  if (!found || found.name !== name) return null;
  return <img className={className} src={found.address} alt="" onError={() => setFound(null)} />;
}
