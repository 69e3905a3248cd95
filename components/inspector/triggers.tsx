export { triggersOf } from "../store/triggers.ts";
