import { TriangleAlert } from "lucide-react";
import type { ReactNode } from "react";
import { saveProjectFile } from "./files/save-file.ts";
import { choose, useSaving } from "./store/saving.ts";
import { useUnsaved } from "./store/shelf.ts";
import { Button } from "./ui/button.tsx";
import { Prose } from "./ui/prose.tsx";

function Banner({ message, children }: { message: string; children?: ReactNode }): ReactNode {
  return (
    <div role="alert" className="flex flex-wrap items-center gap-2 border-b border-warning/30 bg-warning/10 px-4 py-2">
      <TriangleAlert size={16} className="shrink-0 text-warning" />
      <p className="min-w-60 flex-1">
        <Prose text={message} />
      </p>
      {children}
    </div>
  );
}

export function SaveBanner(): ReactNode {
  const { home, theirs, failure } = useSaving();
  const { unsaved } = useUnsaved();
  if (theirs) {
    const what = home?.fileName
      ? `${home.fileName} was changed outside this tab`
      : "Another tab has changed this project";
    return (
      <Banner
        message={`${what}. Nothing is saved until you choose. The other version is kept as a project of its own.`}
      >
        <Button onClick={() => choose("theirs")}>Load their version</Button>
        <Button onClick={() => choose("ours")}>Keep this version</Button>
      </Banner>
    );
  }
  if (failure) {
    return (
      <Banner message={failure}>
        <Button onClick={home?.save}>Try again</Button>
        <Button onClick={saveProjectFile}>Save gantry.yaml</Button>
      </Banner>
    );
  }
  const message = "A project on the start screen is not saved, since this browser had no room. A reload would lose it.";
  return unsaved.length > 0 && <Banner message={message} />;
}
