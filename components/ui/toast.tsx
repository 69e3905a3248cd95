import { CircleAlert, X } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { notify, useNotice } from "../store/notice.ts";
import { IconButton } from "./button.tsx";
import { Prose } from "./prose.tsx";

const SHOWN_MS = 8000;

export function Toast(): ReactNode {
  const { notice } = useNotice();
  useEffect(() => {
    if (!notice || notice.isError || notice.stays) return;
    const timer = setTimeout(() => notify(undefined), SHOWN_MS);
    return () => clearTimeout(timer);
  }, [notice]);
  return (
    <div
      aria-live="polite"
      className="pointer-events-none fixed inset-x-0 top-21.5 z-50 flex justify-center px-3 md:top-12.5"
    >
      {notice && (
        <div
          role={notice.isError ? "alert" : "status"}
          className="card pointer-events-auto flex max-w-xl items-center gap-3 py-1.25 pr-1.5 pl-3.5 shadow-float"
        >
          {notice.isError && <CircleAlert size={16} className="shrink-0 text-danger" />}
          <p className="min-w-0 wrap-anywhere">
            <Prose text={notice.message} />
          </p>
          {notice.action && (
            <button
              type="button"
              className="link shrink-0"
              onClick={() => {
                notify(undefined);
                notice.action?.run();
              }}
            >
              {notice.action.label}
            </button>
          )}
          <IconButton small icon={X} label="Dismiss" onClick={() => notify(undefined)} />
        </div>
      )}
    </div>
  );
}
