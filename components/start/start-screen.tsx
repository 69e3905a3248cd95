import { FilePlus2, Sparkles, Wrench } from "lucide-react";
import type { ReactNode } from "react";
import { CommandsButton } from "../commands/commands.tsx";
import { showDialog } from "../commands/dialogs.ts";
import { OpenButton } from "../files/open-button.tsx";
import { DraftPanel } from "../prompt/draft-panel.tsx";
import { PromptBox } from "../prompt/prompt-box.tsx";
import { useCommands } from "../store/commands.ts";
import { withActions } from "../store/on-demand.ts";
import { Button } from "../ui/button.tsx";
import { Logo } from "../ui/logo.tsx";
import { Gallery, type GalleryItem } from "./gallery.tsx";
import { ProjectList } from "./project-list.tsx";

export function StartScreen({ examples }: { examples: GalleryItem[] }): ReactNode {
  useCommands(() =>
    examples.map(({ title, text }) => ({
      title: `Example: ${title}`,
      group: "Go to",
      icon: Sparkles,
      run: () => withActions(({ openExample }) => openExample(text)),
    })),
  );
  return (
    <div className="flex-1 overflow-y-auto">
      <header className="flex h-12 items-center gap-2 pr-3 pl-4">
        <Logo size={24} />
        <span className="flex-1 text-[15px] font-semibold">Gantry</span>
        <CommandsButton />
      </header>
      <main className="mx-auto flex max-w-6xl flex-col gap-7 px-6 pt-[2vh] pb-10">
        <div className="mx-auto flex w-full max-w-3xl flex-col gap-3">
          <div className="mb-2 text-center">
            <h1 className="text-[28px]/9 font-semibold tracking-tight">What should happen in Rocket.Chat?</h1>
            <p className="mt-2 text-[15px] text-muted">
              Describe a job, adjust its workflow on a canvas, and download an MCP server that does only that.
            </p>
          </div>
          <PromptBox purpose="new" />
          <DraftPanel purpose="new" />
          <div className="flex flex-wrap justify-center gap-1">
            <Button look="quiet" icon={FilePlus2} onClick={() => withActions(({ openBlank }) => openBlank())}>
              Blank project
            </Button>
            <Button look="quiet" icon={Wrench} onClick={() => showDialog("tools")}>
              Tools from operations
            </Button>
            <OpenButton />
          </div>
        </div>
        <ProjectList />
        <section className="flex flex-col gap-2">
          <h2 className="eyebrow">Start from an example</h2>
          <Gallery examples={examples} />
        </section>
      </main>
    </div>
  );
}
