import type { ComponentChildren, HTMLAttributes, JSX, Ref } from "preact";
import type { Band } from "../../core/wasm.ts";
import { classes } from "../ui/classes.ts";
import type { Size } from "../ui/use-size.ts";
import { Bands } from "./Bands.tsx";
import type { Camera } from "./use-camera.ts";
import type { Gliders } from "./use-glide.ts";

interface Props extends HTMLAttributes<HTMLDivElement> {
  boxRef?: Ref<HTMLDivElement>;
  camera: Camera;
  view: Size;
  gutter: number;
  bands: Band[];
  gliders: Gliders;
  /** Whether there are cards past the view's left edge. */
  isCut?: boolean;
  children: ComponentChildren;
}

/** A scene as the camera sees it, beside the bands' captions. Other props go to its element. */
export function Viewport({
  boxRef,
  camera,
  view,
  gutter,
  bands,
  gliders: [bandsRef, sceneRef],
  isCut,
  children,
  onPointerMove,
  ...rest
}: Props): JSX.Element {
  const { origin, zoom } = camera;
  const [x, y] = [Math.round(-origin.x * zoom), Math.round(-origin.y * zoom)];
  const width = gutter + view.width;
  return (
    <div
      class={classes("viewport pans", { zoomed: zoom > 1 })}
      ref={boxRef}
      {...camera.gestures}
      {...rest}
      onPointerMove={(event) => {
        camera.gestures.onPointerMove?.(event);
        onPointerMove?.(event);
      }}
    >
      {/* The size is measured in whole pixels. Slicing keeps that from shrinking the text. */}
      <svg
        class="drawing"
        viewBox={`0 0 ${width} ${view.height}`}
        preserveAspectRatio="xMinYMin slice"
        role="none"
      >
        <g ref={bandsRef} style={{ transform: `translateY(${y}px)` }}>
          <Bands bands={bands} width={width} gutter={gutter} zoom={zoom} />
        </g>
        <svg x={gutter} width={view.width} height={view.height} role="none">
          <g ref={sceneRef} style={{ transform: `translate(${x}px, ${y}px) scale(${zoom})` }}>
            {children}
          </g>
        </svg>
      </svg>
      {isCut && <div class="shade" style={{ left: `${(100 * gutter) / width}%` }} />}
    </div>
  );
}
