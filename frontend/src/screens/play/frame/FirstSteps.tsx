import { useState } from "preact/hooks";
import { useTable } from "../../../table/useTable";
import { Button, IconButton } from "../../../ui";
import { CodeSheet } from "../../shared/seats/CodeSheet";
import { KeepCode, useCodeOffer } from "../../shared/seats/SeatNotices";
import { useBoxOffer } from "../box/useBoxOffer";
import { useGuideOffer } from "../guide/GuideSlot";
import "./FirstSteps.css";

/** What a phone is offered as it sits down, in one row that leaves the screen to the turn. All of it is under More too. */
export function FirstSteps() {
  const { strict, href } = useTable();
  const [showingCode, showCode] = useState(false);
  const code = useCodeOffer();
  const box = useBoxOffer();
  const guide = useGuideOffer();
  // At a strict table the code cannot be put away, so it stands apart.
  const offers = [!strict && code, box, guide].filter((offer) => !!offer);
  const dismiss = () => {
    for (const offer of offers) offer.dismiss();
  };
  return (
    <>
      {strict && <KeepCode />}
      {offers.length > 0 && (
        <section class="first-steps" aria-label="Before you play">
          <div>
            {!strict && code && (
              <Button variant="quiet" onClick={() => showCode(true)}>
                Keep your recovery code
              </Button>
            )}
            {box?.packed && (
              <Button variant="quiet" href={href("/census")}>
                Pack away
              </Button>
            )}
            {box && (
              <Button variant="quiet" href={href("/setup")}>
                Set up the board
              </Button>
            )}
            {guide && (
              <Button variant="quiet" onClick={guide.accept}>
                {"New? Guide\u00a0me"}
              </Button>
            )}
          </div>
          <IconButton icon="close" label="No thanks" onClick={dismiss} />
        </section>
      )}
      {showingCode && <CodeSheet onClose={() => showCode(false)} />}
    </>
  );
}
