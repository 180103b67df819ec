// What the page asks of the engine, and what it gets back. engine/ has the other end.

export type Player = "Taro" | "Jiro";

/** A game as text, in the words of the program's options. With no piles the engine deals some. */
export interface Setup {
  piles: string;
  take: string;
  steal: string;
  round: string;
  hands: string;
  turn: string;
  as: string;
  level: string;
  moves: string;
}

/** Piles count from 0. */
export interface Move {
  pile: number;
  take: number;
}

export interface Step extends Move {
  player: Player;
  stolen: number;
  /** "2 from pile 3", and the whole step as a sentence. */
  move: string;
  text: string;
}

/** How the game ends after this move, with perfect play. */
export interface Hint extends Move {
  /** "2 from pile 3". */
  text: string;
  margin: number;
  winner: Player | "Draw";
  best: boolean;
}

export interface Position {
  piles: number[];
  hands: Record<Player, number>;
  turn: Player;
}

/** All that is known without a search. */
export interface Table {
  setup: Setup;
  rules: string;
  start: Position;
  now: Position;
  steps: Step[];
  /** The legal ones. */
  moves: Move[];
  why:
    | { values: number[]; sum: number; conclusion: string; pattern: string; primer: string[] }
    | { unproven: string };
  /** Empty until the game is over. */
  score: string;
  opponentMoves: boolean;
}

export interface Hints {
  values: Hint[];
  /** What the opponent would play here. */
  choice: Move | null;
}

/** A step that changed who wins. */
export interface Slip {
  step: number;
  better: string;
  text: string;
}

export interface Chart {
  /** Under perfect play from the start, and from after each step: as numbers and in words. */
  margins: number[];
  outcomes: string[];
  slips: Slip[];
  review: string;
}

export interface Refusal {
  error: string;
}

export interface Engine {
  lay(setup: Setup): Table | Refusal;
  Searcher: new () => {
    hints(setup: Setup): Hints | Refusal;
    /** Null means "not yet: ask again". */
    chart(setup: Setup): Chart | Refusal | null;
  };
}

/** The worker answers with the hints and then the chart, or with one refusal. */
export interface Question {
  id: number;
  setup: Setup;
}

export type Answer = Hints | Chart | Refusal;
