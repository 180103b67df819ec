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
  text: string;
}

/** How the game ends after this move, with perfect play. */
export interface Hint extends Move {
  margin: number;
  winner: Player | "Draw";
  best: boolean;
}

export interface Position {
  piles: number[];
  hands: Record<Player, number>;
  turn: Player;
}

export interface View {
  setup: Setup;
  rules: string;
  start: Position;
  now: Position;
  steps: Step[];
  /** Under perfect play from the start, and from after each step. */
  margins: number[];
  /** One for each legal move. */
  hints: Hint[];
  why: { values: number[]; sum: number } | { unproven: string };
  ending: { score: string; review: string } | null;
  opponentMoves: boolean;
  canUndo: boolean;
}

/** A move out of turn is ignored: the person and the opponent's timer can cross. */
export type Request =
  | { action: "open"; setup: Setup }
  | { action: "seat"; as: string; level: string }
  | { action: "play"; pile: number; take: number }
  | { action: "reply" }
  | { action: "undo" };

export type Answer = View | { error: string };
