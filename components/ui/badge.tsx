import { Eye, type LucideIcon, Pencil, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Effect } from "../../lib/catalog/types.ts";

export const TONES = {
  muted: "bg-hover text-muted",
  accent: "bg-accent/10 text-accent",
  danger: "bg-danger/10 text-danger",
  warning: "bg-warning/10 text-warning",
  success: "bg-success/10 text-success",
  violet: "bg-violet/10 text-violet",
  teal: "bg-teal/10 text-teal",
};

export type Tone = keyof typeof TONES;

export function Badge({ tone = "muted", children }: { tone?: Tone; children: ReactNode }): ReactNode {
  return (
    <span
      className={`inline-flex shrink-0 items-center gap-1 rounded px-1.5 text-[11px]/4.5 font-medium ${TONES[tone]}`}
    >
      {children}
    </span>
  );
}

const EFFECTS: Record<Effect, { tone: Tone; icon: LucideIcon }> = {
  read: { tone: "muted", icon: Eye },
  write: { tone: "accent", icon: Pencil },
  destructive: { tone: "danger", icon: Trash2 },
};

export function EffectBadge({ effect }: { effect: Effect }): ReactNode {
  const { tone, icon: Icon } = EFFECTS[effect];
  return (
    <Badge tone={tone}>
      <Icon size={11} />
      {effect}
    </Badge>
  );
}
