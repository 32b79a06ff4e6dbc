// What nts.config.ts imports as "@nts/config". Paths are relative to that file.

interface Common {
  /** The module that is run, or whose exports are the library. */
  entry: string;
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

export interface Config {
  products: Record<string, Product>;
}

export function defineConfig(config: Config): Config;

export const app: {
  /** An executable for this machine. */
  native(options: Common): Product;
  /** A jar for `java -jar`. */
  jvm(options: OnJava): Product;
  /** An APK, or an AAB. */
  android(options: AndroidApp): Product;
};

export const library: {
  /** A jar whose Java API is the entry's exports. */
  jvm(options: OnJava & JavaApi): Product;
  /** The same as an AAR. */
  android(options: OnAndroid & JavaApi): Product;
};

export {};
