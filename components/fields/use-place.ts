import { type RefObject, useEffect, useLayoutEffect, useRef } from "react";
import { create } from "zustand";
import { type Path, pointerOf } from "../../lib/project/values.ts";
import type { PlacedProblem } from "../problems/check-text.ts";
import { useChecking } from "../problems/checking.ts";
import { useView } from "../store/view.ts";

/** The pointers of the fields that are on screen. */
const useMounted = create<{ pointers: string[] }>(() => ({ pointers: [] }));

function isWithin(pointer: string, outer: string): boolean {
  return `${pointer}/`.startsWith(`${outer}/`);
}

/** Where one of several fields is missing, the problem is their object's. It goes to the one that the form shows. */
function homeOf({ code, path, fix = "" }: PlacedProblem, pointers: string[]): string {
  if (code !== "missing-field") return path;
  const choices = [...fix.matchAll(/([^`.]+)`(?=[ ,.])/g)].map(([, key = ""]) => path + pointerOf([key]));
  return choices.find((choice) => pointers.includes(choice)) ?? path;
}

function unfold(element: HTMLElement | null): void {
  const details = element?.closest("details");
  details?.setAttribute("open", "");
  if (details) unfold(details.parentElement);
}

interface Place {
  /** For the field's outermost element. */
  anchor: { ref: RefObject<HTMLDivElement | null>; "data-place": string };
  problems: PlacedProblem[];
}

/**
 * Claims a place in the project for a field. Each problem goes to the innermost field on screen that contains it, so
 * none is shown twice and none is left out. That field is also the one that a jump to the problem focuses.
 */
export function usePlace(path: Path, except?: RegExp): Place {
  const own = pointerOf(path);
  const ref = useRef<HTMLDivElement>(null);
  useLayoutEffect(() => {
    useMounted.setState(({ pointers }) => ({ pointers: [...pointers, own] }));
    return () => useMounted.setState(({ pointers }) => ({ pointers: pointers.toSpliced(pointers.indexOf(own), 1) }));
  }, [own]);

  const { pointers } = useMounted();
  const owns = (pointer: string): boolean =>
    isWithin(pointer, own) &&
    pointers.includes(own) &&
    !except?.test(pointer) &&
    !pointers.some((other) => other.length > own.length && isWithin(pointer, other));

  const target = useView((view) => view.target);
  const ownTarget = target && owns(target.pointer) ? target : undefined;
  useEffect(() => {
    const element = ref.current;
    if (!ownTarget || !element) return;
    unfold(element);
    element.scrollIntoView({ block: "nearest" });
    (
      element.querySelector<HTMLElement>("[data-input]") ?? element.querySelector<HTMLElement>("select, input, button")
    )?.focus();
  }, [ownTarget]);

  const problems = useChecking((checking) => checking.problems).filter((problem) => owns(homeOf(problem, pointers)));
  const hasProblems = problems.length > 0;
  useEffect(() => {
    if (hasProblems) unfold(ref.current);
  }, [hasProblems]);

  return { anchor: { ref, "data-place": own }, problems };
}
