/** Runs tasks one at a time, in the order they were added. One that fails stops no other. */
export class Queue {
  #last: Promise<void> = Promise.resolve();

  add<Result>(task: () => Promise<Result>): Promise<Result> {
    const result = this.#last.then(task);
    this.#last = result.then(ignore, ignore);
    return result;
  }

  /** Wherever this task yields, those added meanwhile go first. */
  addInTurns<Result>(task: AsyncGenerator<void, Result>): Promise<Result> {
    return this.add(() => task.next()).then((step) => (step.done ? step.value : this.addInTurns(task)));
  }

  /** Resolves when the tasks added so far have ended. */
  drained(): Promise<void> {
    return this.#last;
  }
}

function ignore(): void {}
