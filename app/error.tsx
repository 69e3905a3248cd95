"use client";

export { CrashScreen as default } from "../components/crash-screen.tsx";
