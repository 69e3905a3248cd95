export type Content = string | Uint8Array;

/** Contents by path, with `/` between folders. */
export type Files = Map<string, Content>;

/** A zip keeps local time, so this gives the same bytes in every time zone. */
export const ZIP_DATE = new Date(2000, 0, 1, 12);

export function inFolder(folder: string, files: Files): Files {
  return new Map([...files].map(([path, content]) => [`${folder}/${path}`, content]));
}

const constants = new Set<Content>();

/** Declares content that is the same in many projects, as most is. */
export function markConstant(content: Content): void {
  constants.add(content);
}

/** The same function, but for constant content it runs once a process. */
export function oncePerConstant<T>(work: (content: Content) => T): (content: Content) => T {
  const results = new Map<Content, T>();
  return (content) => {
    const result = results.get(content) ?? work(content);
    if (constants.has(content)) results.set(content, result);
    return result;
  };
}
