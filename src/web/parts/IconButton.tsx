import type { ComponentProps, ReactNode } from "react";
import { Button } from "../../widgets/Button.tsx";
import { Icon, type IconName } from "./Icon.tsx";

type IconButtonProps = ComponentProps<typeof Button> & { icon: IconName; label: string };

export function IconButton({ icon, label, ...rest }: IconButtonProps): ReactNode {
  return (
    <Button look="quiet" aria-label={label} title={label} style={{ padding: 0, flex: "none" }} {...rest}>
      <Icon name={icon} />
    </Button>
  );
}
