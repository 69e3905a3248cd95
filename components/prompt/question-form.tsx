import { type ReactNode, useState } from "react";
import { Button } from "../ui/button.tsx";
import { type Draft, startDraft, useDrafting } from "./drafting.ts";

/** The answer joins the prompt, where the user can see and reword it. */
export function QuestionForm({ draft, question }: { draft: Draft; question: string }): ReactNode {
  const [answer, setAnswer] = useState("");
  return (
    <form
      data-own-undo
      className="flex gap-2"
      onSubmit={(event) => {
        event.preventDefault();
        const prompt = `${draft.prompt}\n${question} ${answer}`;
        useDrafting.setState({ prompt });
        void startDraft(draft.purpose, prompt);
      }}
    >
      <input
        required
        aria-label="Your answer"
        className="control"
        value={answer}
        onChange={(event) => setAnswer(event.target.value)}
      />
      <Button look="primary" type="submit">
        Answer
      </Button>
    </form>
  );
}
