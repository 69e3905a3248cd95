import dynamic from "next/dynamic";
import { type ReactNode, useEffect } from "react";
import { startChecking } from "../problems/checking.ts";
import { StatusBar } from "../problems/status-bar.tsx";
import { useShownProject } from "../store/document.ts";
import { useView } from "../store/view.ts";
import { Loading } from "../ui/loading.tsx";
import { Header } from "./header.tsx";
import { Undrawable } from "./undrawable.tsx";
import { useHistoryKeys } from "./use-history-keys.ts";
import { Workbench } from "./workbench.tsx";

const YamlView = dynamic(async () => (await import("../code/yaml-view.tsx")).YamlView, {
  loading: () => <Loading what="the text editor" />,
});

const ServerView = dynamic(async () => (await import("../preview/server-view.tsx")).ServerView, {
  loading: () => <Loading what="the server" />,
});

function Drawing(): ReactNode {
  const project = useShownProject();
  return project ? <Workbench project={project} /> : <Undrawable />;
}

export function Editor(): ReactNode {
  const screen = useView((view) => view.screen);
  const opened = useView((view) => view.opened);
  const View = screen === "yaml" ? YamlView : screen === "server" ? ServerView : Drawing;
  useEffect(startChecking, []);
  useHistoryKeys();
  return (
    <>
      <Header />
      <main className="flex min-h-0 flex-1 max-md:flex-col">
        <View key={opened} />
      </main>
      <StatusBar />
    </>
  );
}
