import { FileCode2, FolderGit2, type LucideIcon, Trash2 } from "lucide-react";
import { type ReactNode, useEffect, useState } from "react";
import { FILE_ID } from "../store/file-home.ts";
import { notify, notifyError } from "../store/notice.ts";
import { addressOf, deleteProject, openById, useServedFile } from "../store/projects.ts";
import { type Shelved, shelvedProjects } from "../store/shelf.ts";
import { Badge } from "../ui/badge.tsx";
import { IconButton } from "../ui/button.tsx";
import { glimpse } from "./glimpse.ts";

const TIME = new Intl.DateTimeFormat(undefined, { dateStyle: "medium", timeStyle: "short" });
const ROW = "flex h-10 min-w-0 flex-1 items-center gap-3 px-3.5 -outline-offset-2";

interface LinkProps {
  id: string;
  icon: LucideIcon;
  name: string;
  about?: string;
  children?: ReactNode;
}

function ProjectLink({ id, icon: Icon, name, about, children }: LinkProps): ReactNode {
  return (
    <a
      href={addressOf(id)}
      className={ROW}
      onClick={(event) => {
        if (event.ctrlKey || event.metaKey || event.shiftKey) return;
        event.preventDefault();
        openById(id).catch(notifyError);
      }}
    >
      <Icon size={15} className="shrink-0 text-muted" />
      <span className="truncate font-semibold">{name}</span>
      <span className="flex-1 truncate text-muted">{about}</span>
      {children}
    </a>
  );
}

function Row({ project, onChange }: { project: Shelved; onChange(): void }): ReactNode {
  const { id, text, savedAt, isUnsaved } = project;
  const { name, about } = glimpse(text ?? "");

  function remove(): void {
    const putBack = deleteProject(project);
    onChange();
    const run = (): void => {
      putBack();
      onChange();
    };
    notify({ message: `Deleted ${name} from this browser.`, action: { label: "Undo", run } });
  }

  return (
    <li className="flex items-center pr-2 hover:bg-hover">
      {text === undefined ? (
        <p className={`${ROW} text-muted`}>A project that this version of Gantry cannot read</p>
      ) : (
        <ProjectLink id={id} icon={FileCode2} name={name} about={about}>
          {isUnsaved && <Badge tone="warning">not saved</Badge>}
          <span className="shrink-0 text-xs text-muted max-sm:hidden">{TIME.format(savedAt)}</span>
        </ProjectLink>
      )}
      <IconButton small icon={Trash2} label={`Delete ${name}`} onClick={remove} />
    </li>
  );
}

export function ProjectList(): ReactNode {
  const fileName = useServedFile(({ name }) => name);
  const [projects, setProjects] = useState(shelvedProjects);
  useEffect(() => {
    const refresh = (): void => setProjects(shelvedProjects());
    addEventListener("storage", refresh);
    return () => removeEventListener("storage", refresh);
  }, []);
  if (projects.length === 0 && !fileName) return null;
  return (
    <section aria-label="Your projects" className="flex flex-col gap-2">
      <h2 className="eyebrow">Your projects</h2>
      <ul className="card max-h-56 divide-y divide-line overflow-y-auto">
        {fileName && (
          <li className="flex hover:bg-hover">
            <ProjectLink id={FILE_ID} icon={FolderGit2} name={fileName} about="Edited in place, on disk" />
          </li>
        )}
        {projects.map((project) => (
          <Row key={project.id} project={project} onChange={() => setProjects(shelvedProjects())} />
        ))}
      </ul>
    </section>
  );
}
