import { LoaderCircle, type LucideIcon } from "lucide-react";
import type { ComponentProps, ReactNode } from "react";

const LOOKS = {
  primary: "bg-accent text-on-accent enabled:hover:bg-accent/90",
  outline: "border border-line bg-panel shadow-card enabled:hover:bg-hover",
  quiet: "text-muted enabled:hover:bg-hover enabled:hover:text-ink",
};

const SHAPE = "inline-flex shrink-0 items-center justify-center rounded-md font-medium disabled:opacity-45";

interface ButtonProps extends ComponentProps<"button"> {
  look?: keyof typeof LOOKS;
  icon?: LucideIcon;
  busy?: boolean;
}

export function Button({ look = "outline", icon: Icon, busy, children, ...rest }: ButtonProps): ReactNode {
  return (
    <button type="button" className={`${SHAPE} ${LOOKS[look]} h-8 gap-1.5 px-3 whitespace-nowrap`} {...rest}>
      {busy ? <Spinner /> : Icon && <Icon size={15} />}
      {children}
    </button>
  );
}

interface IconButtonProps extends ComponentProps<"button"> {
  icon: LucideIcon;
  label: string;
  small?: boolean;
}

export function IconButton({ icon: Icon, label, small, ...rest }: IconButtonProps): ReactNode {
  const className = `${SHAPE} ${LOOKS.quiet} ${small ? "size-6" : "size-8"}`;
  return (
    <button type="button" aria-label={label} title={label} className={className} {...rest}>
      <Icon size={small ? 14 : 16} />
    </button>
  );
}

export function Spinner(): ReactNode {
  return <LoaderCircle size={15} className="shrink-0 motion-safe:animate-spin" />;
}
