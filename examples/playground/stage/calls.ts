// Calls the functions of a worker as if they were async functions of one's own.

/** Reports how much of a call is done, from 0 to 1. */
export type Progress = (fraction: number) => void;
type Functions = Record<string, (order: never, progress: Progress) => unknown>;

interface Answer {
  readonly id: number;
  readonly fraction?: number;
  readonly result?: unknown;
  readonly problem?: string;
}

export interface Remote<F extends Functions> {
  call<Name extends keyof F>(
    name: Name,
    order: Parameters<F[Name]>[0],
    progress?: Progress,
  ): Promise<Awaited<ReturnType<F[Name]>>>;
  /** Stops the worker. The calls that are under way never settle. */
  close(): void;
}

/** The worker's side. An `ImageBitmap` in a result's `picture` is handed over, and not copied. */
export function answerCalls(functions: Functions): void {
  const send = (answer: Answer, transfer: Transferable[] = []): void => self.postMessage(answer, { transfer });
  self.onmessage = async ({ data: { id, name, order } }: MessageEvent<{ id: number; name: string; order: never }>) => {
    try {
      const result = await functions[name](order, (fraction) => send({ id, fraction }));
      const picture = (result as { picture?: unknown } | undefined)?.picture;
      send({ id, result }, picture instanceof ImageBitmap ? [picture] : []);
    } catch (error) {
      send({ id, problem: error instanceof Error ? error.message : String(error) });
    }
  };
}

/** The caller's side. */
export function openWorker<F extends Functions>(script: string): Remote<F> {
  const worker = new Worker(script, { type: "module" }), listeners = new Map<number, (answer: Answer) => void>();
  let lastId = 0, failure: string | undefined;
  worker.onmessage = ({ data }: MessageEvent<Answer>) => listeners.get(data.id)?.(data);
  worker.onerror = ({ message }) => {
    failure = `Cannot run the scene: ${message ?? `${script} did not load`}. Reload the page.`;
    for (const [id, listener] of listeners) listener({ id, problem: failure });
  };
  return {
    call: (name, order, progress) =>
      new Promise((resolve, reject) => {
        if (failure) return reject(new Error(failure));
        listeners.set(++lastId, ({ id, fraction, result, problem }) => {
          if (fraction !== undefined) return progress?.(fraction);
          listeners.delete(id);
          if (problem === undefined) resolve(result as never);
          else reject(new Error(problem));
        });
        worker.postMessage({ id: lastId, name, order });
      }),
    close: () => worker.terminate(),
  };
}
