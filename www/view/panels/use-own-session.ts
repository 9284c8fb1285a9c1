import { useLayoutEffect, useMemo } from "preact/hooks";
import { Session } from "../../state/session.ts";
import type { Writes } from "../../state/settings.ts";
import { useRedraw } from "../ui/use-session.ts";

/** For a view that needs other settings than the user's: a session that follows `writes`. */
export function useOwnSession(writes: Writes): Session {
  const session = useMemo(() => new Session(writes), []);
  useRedraw(session);
  useMemo(() => session.choose(writes), [JSON.stringify(writes)]);
  useLayoutEffect(() => {
    session.auto.setVisible(true);
    return () => session.release();
  }, []);
  return session;
}
