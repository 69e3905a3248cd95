import { useEffect, useState } from "react";
import { notifyError } from "../store/notice.ts";

/** What `load` gives for `name`, once it has come. It is never the answer for an earlier name. */
export function useLoaded<Value>(load: (name: string) => Promise<Value>, name: string | undefined): Value | undefined {
  const [loaded, setLoaded] = useState(new Map<string | undefined, Value>());
  useEffect(() => {
    if (name !== undefined) load(name).then((value) => setLoaded((all) => new Map(all).set(name, value)), notifyError);
  }, [load, name]);
  return loaded.get(name);
}
