import type { JSX } from "preact";
import type { Camera } from "../tree/use-camera.ts";

interface Props {
  camera: Camera;
  /** The view has left the active call for a fold that was opened. */
  hasLostActive: boolean;
  onFollow(): void;
  canZoom: boolean;
  onFold: (() => void) | false;
  isFitted: boolean;
  onFit: ((isFitted: boolean) => void) | false;
}

/** The buttons in the tree's corner. Each shows only while it has something to do. */
export function TreeButtons({
  camera,
  hasLostActive,
  onFollow,
  canZoom,
  onFold,
  isFitted,
  onFit,
}: Props): JSX.Element {
  return (
    <div class="zoom">
      {(!camera.isFollowing || camera.zoom !== 1 || hasLostActive) && (
        <button type="button" title="Follow the active call again" onClick={onFollow}>
          Follow
        </button>
      )}
      {onFold && (
        <button type="button" title="Close the folds that you opened" onClick={onFold}>
          Fold
        </button>
      )}
      {/* These keep their row, so that they stay put when Follow comes. */}
      <div>
        {canZoom && (
          <>
            <button type="button" aria-label="Zoom out" onClick={() => camera.zoomBy(0.8)}>
              −
            </button>
            <button type="button" aria-label="Zoom in" onClick={() => camera.zoomBy(1.25)}>
              +
            </button>
          </>
        )}
        {onFit && (
          <button
            type="button"
            title="Show the shape of the whole tree"
            aria-pressed={isFitted}
            onClick={() => {
              onFit(!isFitted);
              onFollow();
            }}
          >
            Fit
          </button>
        )}
      </div>
    </div>
  );
}
