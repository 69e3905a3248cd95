import { CircleAlert, List, WandSparkles } from "lucide-react";
import { useRef } from "react";
import { useCommands } from "../store/commands.ts";
import { useChecking } from "./checking.ts";
import { fixProblem, titleOfFix } from "./fix.ts";
import { showProblem } from "./place.ts";

export function useProblemCommands(toggleList: () => void): void {
  const visited = useRef(-1);
  useCommands(() => {
    const { problems } = useChecking.getState();
    function move(by: 1 | -1): void {
      visited.current = (Math.max(visited.current + by, -1) + problems.length) % problems.length;
      showProblem(problems[visited.current]?.path ?? "");
    }
    const fixable = [problems[visited.current], ...problems].find((problem) => problem?.edit);
    if (problems.length === 0) return [];
    return [
      { title: "Next problem", group: "Go to", icon: CircleAlert, keys: "f8", run: () => move(1) },
      { title: "Previous problem", group: "Go to", icon: CircleAlert, keys: "shift+f8", run: () => move(-1) },
      { title: "Show or hide the problems", group: "View", icon: List, run: toggleList },
      fixable && {
        title: titleOfFix(fixable),
        group: "Edit",
        icon: WandSparkles,
        run: () => fixProblem(fixable),
      },
    ];
  });
}
