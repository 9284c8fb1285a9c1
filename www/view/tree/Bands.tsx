import type { JSX } from "preact";
import type { Band } from "../../core/wasm.ts";
import { MARK, NAME } from "../ui/players.ts";
import { Scenery } from "./Scenery.tsx";

const WIDE_GUTTER = 100;
const NARROW_GUTTER = 20;
/** The outermost bands run on to the edges of any view. */
const OVERHANG = 2000;

/** The room at the left for the bands' captions. */
export function gutterFor(width: number): number {
  return width >= 560 ? WIDE_GUTTER : NARROW_GUTTER;
}

interface Props {
  bands: Band[];
  width: number;
  gutter: number;
  /** Stretches the bands, but not their captions. */
  zoom?: number;
}

export function Bands({ bands, width, gutter, zoom = 1 }: Props): JSX.Element {
  return (
    <Scenery>
      {bands.map((band, index) => {
        const above = index === 0 ? OVERHANG : 0;
        const below = index === bands.length - 1 ? OVERHANG : 0;
        const height = band.height * zoom;
        return (
          <g
            key={band.level}
            class={`band ${band.player}`}
            transform={`translate(0 ${band.y * zoom})`}
          >
            <rect y={-above} width={width} height={above + height + below} />
            <Caption
              band={band}
              height={height}
              isWide={gutter === WIDE_GUTTER}
              hasAim={index < 2}
            />
          </g>
        );
      })}
    </Scenery>
  );
}

function Caption({
  band,
  height,
  isWide,
  hasAim,
}: {
  band: Band;
  height: number;
  isWide: boolean;
  /** Only the first band of each player says what its title means. */
  hasAim: boolean;
}): JSX.Element | null {
  const { player, aim } = band;
  const title = `${MARK[player]} ${band.title}`;
  const middle = height / 2;
  if (height < 12) return null;
  if (!isWide) {
    return (
      <>
        <text class="title centred" x={10} y={height < 48 ? middle + 4 : middle - 13}>
          {MARK[player]}
        </text>
        {height >= 48 && (
          <text class="title centred" transform={`translate(14 ${middle + 6}) rotate(-90)`}>
            {NAME[player]}
          </text>
        )}
      </>
    );
  }
  const showsAim = hasAim && height >= 48;
  return (
    <>
      <text class="title" x={10} y={showsAim ? middle - 9 : middle + 4}>
        {title}
      </text>
      {showsAim &&
        aim.map((words, line) => (
          <text key={words} class="aim" x={10} y={middle + 6 + 13 * line}>
            {words}
          </text>
        ))}
    </>
  );
}
