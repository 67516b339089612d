/** Union-find over numbers from 0. Those beyond the expected count work too, more slowly. */
export class Forest {
  private readonly parents: (number | undefined)[];

  constructor(expectedCount: number) {
    this.parents = new Array<number | undefined>(expectedCount + 1);
  }

  rootOf(member: number): number {
    const { parents } = this;
    for (let parent; (parent = parents[member]) !== undefined; member = parent) {
      const grandparent = parents[parent];
      if (grandparent !== undefined) parents[member] = parent = grandparent;
    }
    return member;
  }

  /** Both are roots, and differ. */
  hang(root: number, from: number): void {
    this.parents[root] = from;
  }
}
