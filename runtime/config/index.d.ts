// What nts.config.ts imports as "@nts/config". Paths are relative to that file.

interface Common {
  /** The module that is run, or whose exports are the library. */
  entry: string;
  /** The default is true. False is `-O0`, and "size" is `-Os`. */
  optimise?: boolean | "size";
  /** The folder to write to. The default is "build". Each target but "host" gets a folder of its own in it. */
  outDir?: string;
  /** The file to write, for a product that is built once. */
  output?: string;
}

/** A machine. The usual other spellings, such as "aarch64-apple-darwin", are understood too. */
export type Target =
  | "host"
  | "x86_64-linux-gnu"
  | "x86_64-linux-musl"
  | "aarch64-linux-gnu"
  | "aarch64-linux-musl"
  | "x86_64-windows-gnu"
  | "x86_64-macos"
  | "aarch64-macos"
  | "wasm32-wasi"
  | (string & {});

export interface NativeApp extends Common {
  /** The machine to build for, or several. The default is "host", which is this one. */
  target?: Target | readonly Target[];
  /** The default is "llvm" if the C compiler is clang, and otherwise "c". */
  backend?: "llvm" | "c";
  /** The default is "rc-cycle" for libraries and "wasm32-wasi", and otherwise "tracing". "nogc" never frees. */
  memory?: "tracing" | "rc-cycle" | "nogc";
  /** "line-tables" keeps symbols and source lines. The default is "none". */
  debug?: "none" | "line-tables";
}

export interface NativeLibrary extends NativeApp {
  /** The default is "shared". */
  linkage?: "shared" | "static" | "both";
  /** NAME in libNAME.so and NAME.h, and the prefix of the C names. The default is the product's name. */
  name?: string;
  /** Such as "1.2.0". The default is that of the nearest package.json. */
  version?: string;
}

interface OnJava extends Common {
  /** Jars that the program may import from. They are packed into the product. */
  classPath?: readonly string[];
}

interface OnAndroid extends OnJava {
  /** 26 or more, which is the default. */
  minSdk?: number;
  /** The API that the program is checked against. The default is 35. */
  compileSdk?: number;
  /** A folder laid out as Android's `res`. */
  resources?: string;
  /** A folder of files for the AssetManager. */
  assets?: string;
  /** Such as "android.permission.INTERNET". */
  permissions?: readonly string[];
}

interface JavaApi {
  /** The package of the generated API, such as "com.example.geometry". */
  package: string;
  /** Its class. The default is the product's name, capitalised. */
  className?: string;
}

export interface AndroidApp extends OnAndroid {
  /** The application id, such as "com.example.notes". It is also the package of the classes that extend Android's. */
  id: string;
  /** The label. The default is the product's name. */
  name?: string;
  /** The default is `compileSdk`. */
  targetSdk?: number;
  /** The processors whose native libraries are kept from the class path. Compiled code runs on all of them. */
  arch?: readonly ("arm64-v8a" | "armeabi-v7a" | "x86" | "x86_64")[];
  versionCode?: number;
  versionName?: string;
  /** The class of the Activity that the launcher starts, if there are several. */
  activity?: string;
  /** Such as "@mipmap/icon". */
  icon?: string;
  /** Such as "@style/App". */
  theme?: string;
  /** An AndroidManifest.xml to use in place of the generated one. */
  manifest?: string;
}

export interface Product {
  readonly kind: string;
}

export interface Workspace {
  /** The folder that `tsconfigBase` and `packages` are relative to. The default is this file's. */
  root?: string;
  /** Compiler options that lie under each package's own, such as "tsconfig.base.json". */
  tsconfigBase?: string;
  /** Patterns for the packages' folders, such as "packages/*". One that starts with "!" leaves some out. */
  packages: readonly string[];
}

export interface Config {
  products?: Record<string, Product>;
  /** For a monorepo's root. */
  workspace?: Workspace;
}

export function defineConfig(config: Config): Config;

export const app: {
  /** An executable. */
  native(options: NativeApp): Product;
  /** A jar for `java -jar`. */
  jvm(options: OnJava): Product;
  /** An APK, or an AAB. */
  android(options: AndroidApp): Product;
};

export const library: {
  /** A library whose C API is the entry's exports, with a header and a pkg-config file. */
  native(options: NativeLibrary): Product;
  /** A jar whose Java API is the entry's exports. */
  jvm(options: OnJava & JavaApi): Product;
  /** The same jar, as an AAR. */
  android(options: OnAndroid & JavaApi): Product;
};

export {};
