import type { ReactNode } from "react";
import { Loading } from "../ui/loading.tsx";

export function ServerView(): ReactNode {
  return <Loading what="the generated server" />;
}
