import type { ReactNode } from "react";
import type { Step } from "../../../lib/project/schema.ts";
import { TONES } from "../../ui/badge.tsx";
import { kindOf } from "./kinds.ts";

export function StepIcon({ type, small }: { type: Step["type"]; small?: boolean }): ReactNode {
  const { icon: Icon, tone } = kindOf(type);
  return (
    <span
      className={`flex shrink-0 items-center justify-center rounded-md ${small ? "size-6" : "size-8"} ${TONES[tone]}`}
    >
      <Icon size={small ? 14 : 16} />
    </span>
  );
}
