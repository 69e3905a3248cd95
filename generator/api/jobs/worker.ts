import { worker } from "workerpool";
import { runJob } from "./jobs.ts";

worker({ runJob });
