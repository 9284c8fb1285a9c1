import type { JSX } from "preact";
import { submission } from "../../core/code/listing.ts";
import type { Session } from "../../state/session.ts";
import { CodeText } from "../../view/ui/CodeText.tsx";
import { CopyButton } from "../../view/ui/CopyButton.tsx";
import { classes } from "../../view/ui/classes.ts";
import { LanguageSelect } from "../../view/ui/LanguageSelect.tsx";
import { Live } from "../../view/ui/Live.tsx";
import { Scroller } from "../../view/ui/Scroller.tsx";

interface Props {
  session: Session;
  title: string;
  lines: { text: string; isNew?: boolean }[];
  /** The whole submission, if there is one to copy. */
  submission?: string | undefined;
}

export function Listing({ session, title, lines, submission }: Props): JSX.Element {
  return (
    <div class="panel listing">
      <header>
        <h3>
          <Live>{title}</Live>
        </h3>
        <LanguageSelect session={session} />
        {submission && (
          <CopyButton title="Copy a complete LeetCode submission" text={() => submission} />
        )}
      </header>
      <Scroller label="Listing">
        <pre translate={false}>
          {lines.map(({ text, isNew }, number) => (
            <div
              key={number}
              class={classes({ new: isNew })}
              style={{ "--indent": `${text.search(/\S|$/) + 4}ch` }}
            >
              <CodeText text={text || " "} language={session.settings.language} />
            </div>
          ))}
        </pre>
      </Scroller>
    </div>
  );
}

export function PublishedListing({
  session,
  form,
}: {
  session: Session;
  form: "suffix" | "table";
}): JSX.Element {
  const code = submission(session.settings.language, {
    cache: true,
    mistake: null,
    solution: form,
  });
  const lines = code
    .trimEnd()
    .split("\n")
    .map((text) => ({ text }));
  return <Listing session={session} title="The solution" lines={lines} submission={code} />;
}
