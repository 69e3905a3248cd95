import { ArrowRight, FilePlus2 } from "lucide-react";
import type { ReactNode } from "react";
import type { Example } from "../../lib/draft/examples.ts";
import { OpenButton } from "../files/open-button.tsx";
import { DraftPanel } from "../prompt/draft-panel.tsx";
import { PromptBox } from "../prompt/prompt-box.tsx";
import { withActions } from "../store/on-demand.ts";
import { useProject } from "../store/project.ts";
import { show } from "../store/view.ts";
import { Button } from "../ui/button.tsx";
import { Logo } from "../ui/logo.tsx";
import { RecentProjects } from "./recent-projects.tsx";

export function StartScreen({ examples }: { examples: Example[] }): ReactNode {
  const isOpen = useProject(({ text }) => text !== null);
  return (
    <div className="flex-1 overflow-y-auto">
      <header className="flex h-12 items-center gap-2 px-4">
        <Logo size={24} />
        <span className="flex-1 text-[15px] font-semibold">Gantry</span>
        {isOpen && (
          <Button icon={ArrowRight} onClick={() => show({ screen: "canvas" })}>
            Back to your project
          </Button>
        )}
      </header>
      <main className="mx-auto flex max-w-5xl flex-col gap-4 px-6 pt-[4vh] pb-10">
        <div className="mb-2 text-center">
          <h1 className="text-[28px]/9 font-semibold tracking-tight">What should happen in Rocket.Chat?</h1>
          <p className="mt-2 text-[15px] text-muted">
            Describe a job, adjust its workflow on a canvas, and download an MCP server that does only that.
          </p>
        </div>
        <div className="mx-auto flex w-full max-w-3xl flex-col gap-3">
          <PromptBox purpose="new" />
          <DraftPanel purpose="new" />
        </div>
        <RecentProjects />
        <div className="mt-4 flex flex-wrap items-center gap-2">
          <h2 className="eyebrow flex-1 whitespace-nowrap">Or start from an example</h2>
          <Button icon={FilePlus2} onClick={() => withActions(({ openBlank }) => openBlank())}>
            Blank project
          </Button>
          <OpenButton look="outline" />
        </div>
        <ul aria-label="Examples" className="grid gap-3 sm:grid-cols-2 md:grid-cols-3 lg:grid-cols-4">
          {examples.map(({ name, title, prompt, text }) => (
            <li key={name} className="flex">
              <button
                type="button"
                className="card flex flex-1 flex-col gap-1 p-3.5 text-left hover:border-accent"
                onClick={() => withActions(({ openExample }) => openExample(text))}
              >
                <span className="font-semibold">{title}</span>
                <span className="line-clamp-3 text-xs/4.5 text-muted">{prompt}</span>
              </button>
            </li>
          ))}
        </ul>
      </main>
    </div>
  );
}
