/** One learner's code, or that of several who have just the same. */
export interface Work<Member = unknown> {
  members: Member[];
  /** For each stage, the hashes of the passages that the course did not supply. */
  stages: number[][];
}

export interface StageMatch {
  /** The stage's position in `Work.stages`. */
  index: number;
  /** From 0 to 1: how much of the two learners' own code is shared. */
  similarity: number;
  hashes: number[];
}

export interface Match<Member> {
  left: Work<Member>;
  /** The same as `left`, where its learners match one another. */
  right: Work<Member>;
  /** The strongest first. */
  stages: StageMatch[];
  /** How many passages the stages share in all. */
  shared: number;
}

/** A stage matches with this many passages in common, if they are this much of the own code. */
const least = { passages: 15, similarity: 0.4 };

/** What more than this many different answers have is an idiom of the task, and no evidence. */
const commonAbove = (answers: number): number => Math.max(10, answers / 5);

const similarityOf = (shared: number, left: number[], right: number[]): number =>
  (2 * shared) / (left.length + right.length);

const isMatch = (shared: number, left: number[], right: number[]): boolean =>
  shared >= least.passages && similarityOf(shared, left, right) >= least.similarity;

/** Which of the lists have each hash. */
function indexOf(lists: number[][]): Map<number, number[]> {
  const holders = new Map<number, number[]>();
  for (const [at, list] of lists.entries()) {
    for (const hash of list) if (!holders.get(hash)?.push(at)) holders.set(hash, [at]);
  }
  return holders;
}

/** Every work's hashes for one stage, less the common ones, and an index of them. */
function indexStage(works: Work[], index: number) {
  const all = works.map(({ stages }) => stages[index] ?? []);
  // Copies of one answer count once, or a large ring would pass for an idiom.
  const answers = [...new Map(all.map((list) => [list.join(), list])).values()];
  const spread = indexOf(answers);
  const limit = commonAbove(answers.length);
  const lists = all.map((list) => list.filter((hash) => (spread.get(hash)?.length ?? 0) <= limit));
  return { lists, holders: indexOf(lists) };
}

type StageIndex = ReturnType<typeof indexStage>;

/** The other work that shares most with this one. Trying every pair in turn would take minutes. */
function closestTo(at: number, stages: StageIndex[], count: number): number | undefined {
  const totals = new Uint32Array(count);
  for (const { lists, holders } of stages) {
    const own = lists[at] ?? [];
    const shared = new Uint32Array(count);
    for (const hash of own) {
      for (const other of holders.get(hash) ?? []) shared[other] = (shared[other] ?? 0) + 1;
    }
    shared.forEach((passages, other) => {
      if (other === at || !isMatch(passages, own, lists[other] ?? [])) return;
      totals[other] = (totals[other] ?? 0) + passages;
    });
  }
  const most = totals.reduce((a, b) => Math.max(a, b), 0);
  return most > 0 ? totals.indexOf(most) : undefined;
}

function matchStages(one: number, other: number, stages: StageIndex[]): StageMatch[] {
  return stages
    .flatMap(({ lists }, index) => {
      const [left = [], right = []] = [lists[one], lists[other]];
      const inRight = new Set(right);
      const hashes = left.filter((hash) => inRight.has(hash));
      if (!isMatch(hashes.length, left, right)) return [];
      return { index, hashes, similarity: similarityOf(hashes.length, left, right) };
    })
    .sort((a, b) => b.hashes.length - a.hashes.length);
}

/** Each work with its closest match, if it has one. Those that share most come first. */
export function rankMatches<Member>(works: Work<Member>[]): Match<Member>[] {
  const length = Math.max(0, ...works.map(({ stages }) => stages.length));
  const stages = Array.from({ length }, (_, index) => indexStage(works, index));
  const matches = new Map<string, Match<Member>>();

  function add(one: number, other: number): void {
    const [left, right] = [works[one], works[other]] as [Work<Member>, Work<Member>];
    const matched = matchStages(one, other, stages);
    const shared = matched.reduce((sum, { hashes }) => sum + hashes.length, 0);
    if (shared > 0) matches.set(`${one} ${other}`, { left, right, stages: matched, shared });
  }

  for (const [at, { members }] of works.entries()) {
    if (members.length > 1) add(at, at);
    const other = closestTo(at, stages, works.length);
    if (other !== undefined) add(Math.min(at, other), Math.max(at, other));
  }
  return [...matches.values()].sort((a, b) => b.shared - a.shared);
}
