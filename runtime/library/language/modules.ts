// Evaluation of a module graph that has top-level await, import() or require, as the specification's
// cyclic module records do it. Any other program just calls its modules in turn.

import { notePlace } from "../core/errors.ts";
import { enqueueJob, Job } from "../es/promise/jobs.ts";
import {
  JsPromise,
  newPromise,
  rejectPromise,
  rejectWithCaught,
  resolvePromise,
  subscribe,
} from "../es/promise/promise.ts";
import { List } from "../support/list.ts";

const LINKED = 0;
const EVALUATING = 1;
const EVALUATING_ASYNC = 2;
const EVALUATED = 3;

let lastAsyncOrder: i32 = 0;
let lastSearch: i32 = 0;

export class ModuleRecord {
  /** A function; an async one if `awaits`. */
  body: unknown;
  awaits: boolean;
  requests: List<ModuleRecord> = new List<ModuleRecord>();
  status: i32 = LINKED;
  /** The hole unless its evaluation threw. */
  error: unknown = HOLE;
  index: i32 = 0;
  ancestorIndex: i32 = 0;
  cycleRoot: ModuleRecord | null = null;
  /** When it was found to be asynchronous; zero if it is not, or has finished. */
  asyncOrder: i32 = 0;
  pendingDependencies: i32 = 0;
  asyncParents: List<ModuleRecord> = new List<ModuleRecord>();
  promise: JsPromise | null = null;
  /** The last search for obstacles that has seen it. */
  search: i32 = 0;

  constructor(body: unknown, awaits: boolean) {
    this.body = body;
    this.awaits = awaits;
  }

  root(): ModuleRecord {
    return this.cycleRoot ?? this;
  }
}

export function newModuleRecord(body: unknown, awaits: boolean): ModuleRecord {
  return new ModuleRecord(body, awaits);
}

export function addModuleRequest(module: ModuleRecord, request: ModuleRecord): void {
  module.requests.push(request);
}

/** Evaluate(). @shared */
export function evaluateModule(start: ModuleRecord): JsPromise {
  const module = start.root();
  if (module.promise !== null) return module.promise;
  const promise = newPromise();
  module.promise = promise;
  const stack = new List<ModuleRecord>();
  try {
    evaluateInner(module, stack, 0);
    if (module.status === EVALUATED) resolvePromise(promise, undefined);
  } catch (error) {
    failAll(stack, error);
    rejectWithCaught(promise, error);
  }
  return promise;
}

function failAll(stack: List<ModuleRecord>, error: unknown): void {
  while (stack.length > 0) {
    const failed = stack.pop();
    failed.status = EVALUATED;
    failed.error = error;
  }
}

/** Why `require` cannot evaluate the module: "await", "cycle", or empty if it can. @shared */
export function obstacleToRequiring(start: ModuleRecord): string {
  const pending = new List<ModuleRecord>();
  let obstacle = "";
  lastSearch++;
  pending.push(start);
  while (pending.length > 0) {
    const module = pending.pop();
    if (module.search === lastSearch) continue;
    module.search = lastSearch;
    if (module.awaits) return "await";
    if (module.status === EVALUATING) obstacle = "cycle";
    for (let i = 0; i < module.requests.length; i++) pending.push(module.requests.get(i));
  }
  return obstacle;
}

/** Evaluates a module for `require`, which has found no obstacle. @shared */
export function evaluateModuleNow(module: ModuleRecord): void {
  const stack = new List<ModuleRecord>();
  try {
    evaluateInner(module, stack, 0);
  } catch (error) {
    failAll(stack, error);
    throw error;
  }
}

/** InnerModuleEvaluation. @shared */
function evaluateInner(module: ModuleRecord, stack: List<ModuleRecord>, first: i32): i32 {
  if (module.error !== HOLE) throw module.error;
  if (module.status !== LINKED) return first;
  module.status = EVALUATING;
  module.index = first;
  module.ancestorIndex = first;
  stack.push(module);
  let index: i32 = first + 1;
  for (let i = 0; i < module.requests.length; i++) {
    index = evaluateInner(module.requests.get(i), stack, index);
    noteDependency(module, module.requests.get(i));
  }
  if (module.pendingDependencies > 0 || module.awaits) {
    module.asyncOrder = ++lastAsyncOrder;
    if (module.pendingDependencies === 0) executeAsync(module);
  } else {
    call(module.body, undefined);
  }
  if (module.ancestorIndex === module.index) closeCycle(module, stack);
  return index;
}

function noteDependency(module: ModuleRecord, request: ModuleRecord): void {
  const awaited = request.root();
  if (request.status === EVALUATING) {
    module.ancestorIndex = min(module.ancestorIndex, request.ancestorIndex);
  } else if (awaited.error !== HOLE) {
    throw awaited.error;
  }
  if (awaited.asyncOrder !== 0) {
    module.pendingDependencies++;
    awaited.asyncParents.push(module);
  }
}

function closeCycle(root: ModuleRecord, stack: List<ModuleRecord>): void {
  let member: ModuleRecord;
  do {
    member = stack.pop();
    member.status = member.asyncOrder === 0 ? EVALUATED : EVALUATING_ASYNC;
    member.cycleRoot = root;
  } while (member !== root);
}

/** @shared */
function executeAsync(module: ModuleRecord): void {
  const result = cast<JsPromise>(call(module.body, undefined));
  subscribe(result, new ModuleSettled(module, result));
}

class ModuleSettled extends Job {
  module: ModuleRecord;
  result: JsPromise;

  constructor(module: ModuleRecord, result: JsPromise) {
    super();
    this.module = module;
    this.result = result;
  }

  override run(): void {
    if (this.result.rejected) failModule(this.module, this.result.reason);
    else if (this.module.status !== EVALUATED) runWaitingModules(this.module);
  }
}

/** AsyncModuleExecutionFulfilled. */
function runWaitingModules(module: ModuleRecord): void {
  completeModule(module);
  const ready = new List<ModuleRecord>();
  gatherReady(module, ready);
  for (let i = 0; i < ready.length; i++) {
    const next = ready.get(i);
    if (next.status === EVALUATED) continue;
    if (next.awaits) executeAsync(next);
    else executeDelayed(next);
  }
}

function executeDelayed(module: ModuleRecord): void {
  try {
    call(module.body, undefined);
    completeModule(module);
  } catch (error) {
    notePlace(error, lastThrowPlace());
    failModule(module, error);
  }
}

function completeModule(module: ModuleRecord): void {
  module.asyncOrder = 0;
  module.status = EVALUATED;
  if (module.promise !== null) resolvePromise(module.promise, undefined);
}

/** GatherAvailableAncestors, keeping the list in `asyncOrder`. @shared */
function gatherReady(module: ModuleRecord, ready: List<ModuleRecord>): void {
  for (let i = 0; i < module.asyncParents.length; i++) {
    const parent = module.asyncParents.get(i);
    if (parent.root().error !== HOLE || --parent.pendingDependencies !== 0) continue;
    let at = ready.length;
    ready.push(parent);
    for (; at > 0 && ready.get(at - 1).asyncOrder > parent.asyncOrder; at--) {
      ready.set(at, ready.get(at - 1));
    }
    ready.set(at, parent);
    if (!parent.awaits) gatherReady(parent, ready);
  }
}

/** AsyncModuleExecutionRejected. @shared */
function failModule(module: ModuleRecord, error: unknown): void {
  if (module.status === EVALUATED) return;
  module.error = error;
  module.status = EVALUATED;
  module.asyncOrder = 0;
  for (let i = 0; i < module.asyncParents.length; i++)
    failModule(module.asyncParents.get(i), error);
  if (module.promise !== null) rejectPromise(module.promise, error);
}

// How many microtasks Node's loader lets pass at each stage of an import().
const TURNS_TO_LOAD = 4;
const TURNS_TO_FIND_LOADED = 1;
const TURNS_TO_DELIVER = 4;

/** `import()`: runs once to evaluate the module, and again when that has settled. */
class DynamicImport extends Job {
  module: ModuleRecord;
  namespace: unknown;
  result: JsPromise = newPromise();
  evaluation: JsPromise | null = null;
  turnsToWait: i32;

  constructor(module: ModuleRecord, namespace: unknown) {
    super();
    this.module = module;
    this.namespace = namespace;
    this.turnsToWait = module.status === LINKED ? TURNS_TO_LOAD : TURNS_TO_FIND_LOADED;
  }

  override run(): void {
    const evaluation = this.evaluation;
    if (this.turnsToWait > 0) {
      this.turnsToWait--;
      enqueueJob(this);
    } else if (evaluation === null) {
      this.turnsToWait = TURNS_TO_DELIVER;
      this.evaluation = evaluateModule(this.module);
      subscribe(this.evaluation, this);
    } else if (evaluation.rejected) {
      rejectPromise(this.result, evaluation.reason);
    } else {
      resolvePromise(this.result, this.namespace);
    }
  }
}

export function importModule(module: ModuleRecord, namespace: unknown): JsPromise {
  const job = new DynamicImport(module, namespace);
  enqueueJob(job);
  return job.result;
}

export function rejectedImport(error: unknown): JsPromise {
  const promise = newPromise();
  rejectWithCaught(promise, error);
  return promise;
}
