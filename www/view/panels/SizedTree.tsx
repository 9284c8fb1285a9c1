import type { JSX } from "preact";
import { useLayoutEffect, useMemo, useRef, useState } from "preact/hooks";
import type { Card, Rect } from "../../core/wasm.ts";
import type { Run } from "../../state/run.ts";
import { isQuiz } from "../../state/settings.ts";
import { gutterFor } from "../tree/Bands.tsx";
import { OverviewDrawing } from "../tree/OverviewDrawing.tsx";
import { revealed } from "../tree/revealed.ts";
import { TreeDrawing } from "../tree/TreeDrawing.tsx";
import { useCamera } from "../tree/use-camera.ts";
import { useGlide } from "../tree/use-glide.ts";
import { Viewport } from "../tree/Viewport.tsx";
import { Live } from "../ui/Live.tsx";
import { useIsPrinted } from "../ui/printing.ts";
import { keptState, useStateOf } from "../ui/use-session.ts";
import type { ScaledSize } from "../ui/use-size.ts";
import { roomAboveDetail, type Span, useDetailPlace } from "./detail-place.ts";
import { OriginButton } from "./OriginButton.tsx";
import { Selection } from "./Selection.tsx";
import { TreeButtons } from "./TreeButtons.tsx";
import { OVERVIEW_TOP, useScene } from "./use-scene.ts";
import { datasetAt, useWalk } from "./use-walk.ts";
import type { View } from "./view.ts";

interface Props {
  view: View<Run>;
  size: ScaledSize;
  tags?: readonly string[] | undefined;
  hasFit?: boolean;
  isCompared?: boolean;
  covered?: number | undefined;
  /** One more call to mark, if its branch has room. */
  spareMark?: string | undefined;
  /** Says whether the dots are drawn. */
  onCondense?: ((isCondensed: boolean) => void) | undefined;
}

/** So much of a card can go out of view before any of its text does. */
const CARD_EDGE = 2;

const useFit = keptState(false);

export function SizedTree({
  view,
  size,
  tags = [],
  hasFit = true,
  isCompared = false,
  covered = 0,
  spareMark,
  onCondense,
}: Props): JSX.Element {
  const { session, run, step, selected, pointed, point, select, go } = view;
  const { settings, tour } = session.state;
  const gutter = gutterFor(size.width);
  const room = { width: size.width - gutter, height: size.height };
  // A stop shows what its author saw, whatever was opened or zoomed at the one before.
  const owner = useMemo(() => ({}), [run, tour?.stop]);
  const [opened, setOpened] = useStateOf<readonly string[]>(owner, []);
  // A selected call that had no card. It outlasts the selection, so that a click moves nothing.
  const [exposed, expose] = useStateOf<string | undefined>(step, undefined);
  const [hasWalked, setWalked] = useStateOf(step, false);
  // The cards from before a fold was opened at this step.
  const [earlier, setEarlier] = useStateOf<Card[] | null>(step, null);
  // Each stop replaces `tour`, which ends Fit too.
  const [wantsFit, setFitted] = useFit(tour ?? session);
  const isFitted = hasFit && wantsFit;
  const isPrinted = useIsPrinted();
  const viewport = useRef<HTMLDivElement>(null);

  const wishes = { opened, exposed, tags, spareMark, isFitted, isCompared, isPrinted };
  const { tree, overview, overflows, fits } = useScene(view, room, wishes);
  useLayoutEffect(() => onCondense?.(overview !== null), [!overview]);

  // The tree makes way for what covers its foot only if the active call's moves are down there.
  const movesEnd = tree.focus.y + tree.focus.height + (tree.bands[0]?.height ?? 0) - tree.bounds.y;
  const clear = room.height - (movesEnd > tree.bounds.height - covered ? covered : 0);
  const cardAt = (path?: string): Card | undefined => tree.cards.find((card) => card.path === path);
  const selectedCard = cardAt(selected?.path);
  const activeDot = overview?.dots[overview.active ?? 0];
  const aboveDetail = roomAboveDetail(size);
  const isAboveDetail = aboveDetail && selected;
  const [detailHeight, setDetailHeight] = useState(0);
  const focus = activeDot
    ? { ...activeDot, width: 0, height: 0 }
    : (hasWalked && selectedCard?.rect) || (earlier && revealed(tree, earlier, room)) || tree.focus;
  // Only the active call is worth moving the view for: another caller could push it out.
  const marks = tree.cards
    .filter(
      (card) => card.isMarked || (hasWalked && card.isActive && card.path === selected?.caller),
    )
    .map((card) => card.rect);
  const camera = useCamera({
    owner,
    view: {
      ...room,
      height: isAboveDetail && !overview ? room.height - detailHeight : clear,
    },
    gutter,
    bounds: overview ? { x: 0, y: -OVERVIEW_TOP, ...room } : tree.bounds,
    focus,
    marks: overview ? [] : marks,
    showsAll: isPrinted,
  });
  const gliders = useGlide({
    camera,
    cards: overview ? [] : tree.cards,
    // A card that is opened would jump and then slide back.
    keys: [run, opened.length, !overview, camera.zoom, size.width, size.height],
  });

  const foldAll = (): void => {
    setOpened([]);
    expose(undefined);
  };

  // A dragged view stays for single steps, as long as they keep the active call in sight.
  useLayoutEffect(() => void (camera.shows(focus) || camera.follow()), [step]);
  useLayoutEffect(
    () =>
      session.subscribe(({ before, after, action }) => {
        if (action?.kind !== "seek") return;
        const distance = (after.current?.index ?? 0n) - (before.current?.index ?? 0n);
        if (distance !== 1n && distance !== -1n) camera.follow();
        // These end with their step, but End at the last step leads to no other.
        if (distance === 0n) {
          setEarlier(null);
          setWalked(false);
        }
        // A figure of one step is about the calls that it opens with, which a long row parts.
        if (after.first === after.last) foldAll();
      }),
    [session, owner],
  );

  const followSelected = (): void => {
    setWalked(true);
    camera.follow();
  };
  // A selected call may be folded, out of view, or where a detail underneath is about to open.
  useLayoutEffect(() => {
    if (!selected || view.hasStepped) return;
    if (!selectedCard) expose(selected.path);
    else if (aboveDetail || !camera.shows(selectedCard.rect)) followSelected();
  }, [selected, view.hasStepped, !selectedCard]);

  const walk = (path: string | undefined): void => {
    const detail = path !== undefined && run.panels.detail(path);
    if (!detail) return;
    const caller = cardAt(detail.caller);
    if (caller?.isFolded) setOpened([...opened, caller.path]);
    select(path);
    followSelected();
  };
  const { close, keyHelp } = useWalk(view, viewport, walk);

  const open = (fold: string): void => {
    // The cards move, so the pointer may no longer be on this one.
    point(null);
    setOpened([...opened, fold]);
    setEarlier(tree.cards);
    setWalked(false);
  };

  // While the exposed call is selected, Fold would do nothing: it would be exposed again.
  const canFold = opened.length > 0 || (!selected && !!cardAt(exposed));

  const onClick = (event: MouseEvent): void => {
    if (overview) {
      const { x, y } = camera.locate(event);
      const gaps = overview.dots.map((dot) => Math.hypot(dot.x - x, dot.y - y));
      const nearest = Math.min(...gaps);
      if (nearest < 12) go(view.reachable(`call:${overview.dots[gaps.indexOf(nearest)]?.path}`));
      return;
    }
    const { path, opens } = datasetAt(event);
    const folded = tree.cards.find((card) => card.isFolded && card.path === path);
    const fold = opens ?? folded?.path;
    if (fold !== undefined) {
      open(fold);
      // A new detail underneath would hide what the note promised, so it takes a second tap.
      const onlyOpens = opens || (event.target as Element).closest(".note");
      if (onlyOpens || (aboveDetail && !selected && folded?.note)) return;
    }
    // The second tap of a pair may land on whatever the first one has brought there.
    if (event.detail > 1) return;
    if (path === undefined || (path === selected?.path && fold === undefined)) select(null);
    else select(path);
  };

  const fit = (isOn: boolean): void => {
    setFitted(isOn);
    // A detail would cover a part of the whole.
    if (isOn) select(null);
  };

  const watched = (!view.hasStepped && selectedCard?.rect) || tree.focus;
  const inView = ({ x, width }: Rect): Span => ({
    x: (x - camera.origin.x) * camera.zoom + gutter,
    width: width * camera.zoom,
  });
  const place = useDetailPlace(
    size,
    selected && inView(watched),
    [tree.focus, ...marks].map(inView),
  );
  return (
    <>
      <Viewport
        boxRef={viewport}
        data-single-tap={aboveDetail ? "" : undefined}
        data-revealing={earlier && opened.length > 0 ? "" : undefined}
        camera={camera}
        view={room}
        gutter={gutter}
        bands={(overview ?? tree).bands}
        gliders={gliders}
        isCut={!overview && tree.cards.some((card) => card.rect.x + CARD_EDGE < camera.origin.x)}
        tabIndex={0}
        role={overview ? "img" : "tree"}
        aria-label={overview?.caption ?? `Decision tree. ${keyHelp}`}
        onClick={onClick}
        onPointerMove={(event) =>
          event.pointerType === "mouse" && point(datasetAt(event).path ?? null)
        }
        onPointerLeave={() => point(null)}
      >
        {overview ? (
          <OverviewDrawing overview={overview} />
        ) : (
          <TreeDrawing tree={tree} selected={selected?.path} pointed={pointed} />
        )}
      </Viewport>
      {overview && (
        <p class="caption">
          <Live>{overview.caption}</Live>
        </p>
      )}
      {!overview && (
        <OriginButton
          view={view}
          origin={tree.foldedOrigin}
          onGo={() => viewport.current?.focus({ preventScroll: true })}
        />
      )}
      {/* In the strip above a detail, they would cover the selected card's label. */}
      {!isAboveDetail && (
        <TreeButtons
          camera={camera}
          hasLostActive={earlier !== null && !overview && !camera.shows(tree.focus)}
          onFollow={() => {
            setEarlier(null);
            camera.reset();
          }}
          canZoom={overflows || overview !== null}
          onFold={canFold && !overview && foldAll}
          isFitted={overview !== null}
          onFit={hasFit && !fits && !isQuiz(settings) && fit}
        />
      )}
      <Selection view={view} place={place} walk={walk} onClose={close} onCover={setDetailHeight} />
    </>
  );
}
