// Everything is placed by its own coordinates: the browser pays at every step for each transform.

import type { JSX } from "preact";
import type { Card as CardData, Chip as ChipData, Pill as PillData } from "../../core/wasm.ts";
import { classes } from "../ui/classes.ts";
import { memo } from "../ui/memo.ts";
import { MARK } from "../ui/players.ts";
import { Cross } from "./WrongMark.tsx";

interface Props {
  card: CardData;
  isSelected: boolean;
  /** It has the cache key of the card that the user points at. */
  isTwin: boolean;
  /** In a still figure the active call has no ring. */
  isStill?: boolean;
}

export const Card = memo(({ card, isSelected, isTwin, isStill }: Props): JSX.Element => {
  const { x, y, width, height } = card.rect;
  const [centre, middle] = [x + width / 2, y + height / 2];
  const { isHit, scores } = card;
  const isBare = card.label === "" || scores !== undefined;
  const isLeaf = card.source === "base" && isBare;
  const isSmall = height < 30;
  // Bob's corners are square, so the players differ in shape as well as colour.
  const corner = card.player === "bob" ? 3 : isSmall ? 8 : 11;
  const radius = isLeaf ? (scores ? 7 : height / 2) : corner;
  const outline = (name: string, gap: number): JSX.Element => (
    <rect
      class={name}
      x={x - gap}
      y={y - gap}
      width={width + 2 * gap}
      height={height + 2 * gap}
      rx={radius + gap}
    />
  );
  const margin = isSmall ? 2 : 3;
  // A card has room for one sign before its value, and a bound has its own.
  // With no value a repeat has its dashes, but a hit would have only its colour.
  const isAgain = isHit || (card.isRepeat && !card.isPending && card.value !== "");
  const value = isAgain ? `↺ ${card.value}`.trim() : card.value;
  const [rise, drop] = isSmall
    ? [2.5, 10]
    : [Math.round(0.2 * height - 3.5), Math.round(0.15 * height + 6)];
  return (
    <g
      class={classes("card", card.player, {
        leaf: isLeaf,
        small: isSmall,
        "of-bob": card.owner === "bob",
        hit: isHit,
        ghost: card.isGhost,
        repeat: card.isRepeat,
        pending: card.isPending,
      })}
      role="treeitem"
      aria-level={card.level + 1}
      aria-label={describe(card)}
      aria-selected={isSelected}
      aria-expanded={card.isFolded ? false : undefined}
      aria-current={card.isActive ? "step" : undefined}
      data-path={card.path}
      data-player={card.player}
      data-state={card.progress}
      data-source={card.progress === "future" ? undefined : card.source}
      data-stored={card.isStored ? "" : undefined}
      data-first-wrong={card.isFirstWrong ? "" : undefined}
    >
      {card.isMarked && outline("marked", margin)}
      {(isTwin || isSelected) && outline("halo", isSmall && !card.isActive ? margin : margin + 2)}
      {card.isActive && !isStill && outline("ring", card.isMarked ? margin - 2 : margin)}
      {card.holdsActive && outline("ring inside", margin)}
      {outline("face", 0)}
      {!isBare && (
        <text class="state" x={centre} y={value ? middle - rise : middle + 4}>
          {card.label}
        </text>
      )}
      {value && (
        <text class="value" x={centre} y={middle + (isBare ? 4.5 : drop)}>
          {value}
        </text>
      )}
      {scores &&
        (["alice", "bob"] as const).map((player, row) => (
          <text key={player} class={`score ${player}`} x={centre} y={middle - 2 + 12 * row}>
            {`${MARK[player]}${scores[row]}`}
          </text>
        ))}
      {card.isStored && (
        <circle
          class="stored"
          cx={x + width - (isSmall ? 1 : 2.5)}
          cy={y + (isSmall ? 0 : 2)}
          r={isSmall ? 3.5 : 5}
        />
      )}
      {card.isFirstWrong && <Cross x={x} y={y} />}
      {card.note && <Pill pill={card.note} name="note" />}
    </g>
  );
});

export const Chip = memo(({ chip }: { chip: ChipData }): JSX.Element => {
  const { x, y, width, height } = chip.rect;
  const [centre, middle] = [x + width / 2, y + height / 2];
  return (
    <g
      class={classes("chip", { hit: chip.isHits, ghost: chip.isGhost })}
      role="treeitem"
      aria-label={chip.note ? `${chip.title}: ${chip.note}` : chip.title}
      aria-expanded={false}
      aria-selected={false}
      data-opens={chip.opens}
    >
      <rect class="face" x={x} y={y} width={width} height={height} rx={7} />
      <text x={centre} y={middle + (chip.note ? -2.5 : 4)}>
        {chip.title}
      </text>
      {chip.note && (
        <text x={centre} y={middle + 9.5}>
          {chip.note}
        </text>
      )}
    </g>
  );
});

export const Pill = memo(({ pill, name }: { pill: PillData; name: string }): JSX.Element => {
  const { x, y, width, height } = pill.rect;
  return (
    <g class={name}>
      <rect x={x} y={y} width={width} height={height} rx={height / 2} />
      <text x={x + width / 2} y={y + height / 2 + 4}>
        {pill.text}
      </text>
    </g>
  );
});

function describe(card: CardData): string {
  const facts = [
    card.description,
    card.isGhost ? "not called yet" : card.value === "?" ? "no value yet" : card.value,
    card.scores && `Alice ends with ${card.scores[0]} and Bob with ${card.scores[1]}`,
    card.isFirstWrong && "first wrong call",
    card.holdsActive && "the active call is below it",
    card.isHit && "cache hit",
    card.isStored && "stored",
    card.note?.text,
  ];
  return facts.filter(Boolean).join(", ");
}
