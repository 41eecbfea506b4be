/** Gives a worker its one job and ends it. The answer is null if `signal` stopped it first. */
export function askWorker<Answer>(
  worker: Worker,
  job: unknown,
  signal: AbortSignal,
): Promise<{ answer: Answer } | null> {
  return new Promise<{ answer: Answer } | null>((resolve, reject) => {
    worker.onmessage = ({ data }: MessageEvent<Answer>) => resolve({ answer: data });
    worker.onerror = (event) => {
      // The caller decides whether the page hears of it.
      event.preventDefault();
      // One that could not be downloaded has no message.
      reject(new Error(event.message || 'A worker did not load.', { cause: event }));
    };
    signal.addEventListener('abort', () => resolve(null));
    worker.postMessage(job);
  }).finally(() => worker.terminate());
}
