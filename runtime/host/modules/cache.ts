// `require.cache`, and the tree of module objects.

export interface ModuleObject {
  id: string;
  path: string;
  exports: unknown;
  filename: string;
  loaded: boolean;
  children: ModuleObject[];
  paths: string[];
}

/** Null for the main module, and undefined for one that was imported. */
export type Parent = ModuleObject | null | undefined;

export const cache: Record<string, ModuleObject | undefined> = Object.create(null);
export const parents = new WeakMap<object, Parent>();
export let mainModule: ModuleObject | undefined;

export function cachedModule(filename: string, parent: Parent): ModuleObject | undefined {
  const module = cache[filename];
  if (module !== undefined && parent && !parent.children.includes(module)) {
    parent.children.push(module);
  }
  return module;
}

export function beginModule(module: ModuleObject, parent: Parent): void {
  if (parent === null) mainModule = module;
  parents.set(module, parent);
  parent?.children.push(module);
  cache[module.filename] = module;
}

/** Forgets a module whose evaluation threw. */
export function abandonModule(module: ModuleObject, parent: Parent): void {
  delete cache[module.filename];
  const index = parent ? parent.children.indexOf(module) : -1;
  if (index >= 0) parent?.children.splice(index, 1);
}
