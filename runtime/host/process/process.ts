// `process`, as far as the host layer uses it. It is the library's own, whatever the global holds.

export interface StandardStream {
  isTTY?: boolean;
  columns?: number;
  rows?: number;
  write(text: string, callback?: unknown): boolean;
  getColorDepth?: () => number;
}

interface Process {
  arch: string;
  argv: string[];
  env: Record<string, string | undefined>;
  pid: number;
  platform: string;
  stdout: StandardStream;
  stderr: StandardStream;
  noDeprecation?: boolean;
  throwDeprecation?: boolean;
  cwd(): string;
  emitWarning(warning: string, type?: string, code?: string): void;
  geteuid(): number;
  getegid(): number;
  nextTick(callback: () => void): void;
}

declare const processObject: Process;

export const process = processObject;
