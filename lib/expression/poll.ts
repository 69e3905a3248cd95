import { availableParallelism } from "node:os";
import { type MessagePort, receiveMessageOnPort } from "node:worker_threads";

/** With one core, waiting awake would only keep the other thread from answering. */
const AWAKE_MS = availableParallelism() > 1 ? 0.15 : 0;

/** A message that comes almost at once. Putting a thread to sleep and waking it costs several times a small script. */
export function poll<T>(port: MessagePort): T | undefined {
  const until = performance.now() + AWAKE_MS;
  let received: { message: T } | undefined;
  while (!received && performance.now() < until) received = receiveMessageOnPort(port);
  return received?.message;
}
