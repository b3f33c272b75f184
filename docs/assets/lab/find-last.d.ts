/**
 * tsconfig.json stops at ES2022, so that the type checker refuses what Chrome 109 lacks, such as
 * `toSorted`. Every supported browser has these two methods of ES2023.
 */
interface ReadonlyArray<T> {
  findLast(isWanted: (value: T, index: number) => unknown): T | undefined;
  findLastIndex(isWanted: (value: T, index: number) => unknown): number;
}

interface Array<T> extends Pick<ReadonlyArray<T>, "findLast" | "findLastIndex"> {}
