import { useSignal } from "@preact/signals";
import type { ComponentChildren } from "preact";
import { useEffect, useMemo } from "preact/hooks";
import { playTurnSound, useTitle } from "../browser/alerts";
import { ByTurnsBanners } from "../by-turns/ByTurnsBanners";
import { RematchButton } from "../club/RematchButton";
import { hrefs } from "../browser/routes";
import { onPhone } from "../browser/screen-size";
import { muted } from "../browser/storage";
import { Camera } from "../drawing/camera";
import { HintButton, HintNote } from "../hints/HintControls";
import type { MatchLog } from "../log/match-log";
import { awaitedNames, lineupsOf } from "../model/teams";
import type { View } from "../model/view";
import { MatchMap } from "../panels/MatchMap";
import { TopBar } from "../panels/TopBar";
import { ConnectionBanner } from "../ui/ConnectionBanner";
import { IconButton } from "../ui/Icon";
import { RoleName } from "../ui/Roles";
import { useMatchAnnouncements } from "./announcements";
import { CorrectionBanner } from "./CorrectionBanner";
import { Clocks } from "./Clocks";
import { Menu } from "./Menu";
import { playerControls, teamLook } from "./player-controls";
import { RestoreBanner } from "./RestoreBanner";
import { ResultDialog } from "./ResultDialog";
import type { Seat } from "./seat";
import { SideTabs, type Shown } from "./SideTabs";
import { GoBackButtons, TakeBackControls } from "./TakeBack";
import { Thinking } from "./Thinking";

interface Props {
  seat: Seat;
  log: MatchLog;
  /** The present view, whatever moment is on the map. */
  live: View;
  /** The choice of seat, for someone playing both sides. */
  seatPicker?: ComponentChildren;
  /** What a lesson adds: a strip above the map, and SVG on it. */
  guide?: Record<"panel" | "marks", ComponentChildren>;
}

/** A match in play, or just over, from one seat. */
export function PlayScreen({ seat, log, live, seatPicker, guide }: Props) {
  const { match, composer, hinter, umpire, desk } = seat;
  const other = live.over ? undefined : umpire?.other.value;
  const otherLog = other?.log.value;
  // Kept the same, so that the tabs are not rendered again at each step of a drag.
  const shown = useMemo(
    (): Shown =>
      otherLog ? { log: otherLog, playback: other.playback } : { log, playback: seat.playback },
    [otherLog, log, seat],
  );
  const { playback } = shown;
  const camera = useMemo(() => new Camera(live.scenario), []);
  const paused = match.paused.value;
  const mine = match.myTurn.value && !paused;
  const request = live.over ? undefined : log.info?.takeBack;
  const asked = match.leads.value && !!request && request.askedBy !== match.role;
  useTitle(`${asked ? "● Take back? · " : mine ? "● Your turn · " : ""}${live.scenario.title}`);
  useEffect(() => {
    if (asked) playTurnSound();
  }, [asked]);
  useEffect(() => {
    if (mine && !seatPicker) playTurnSound();
  }, [mine]);

  const past = playback.entry.value;
  const toPresent = () => playback.catchUp();
  const controls =
    composer.side && !live.over && !paused
      ? playerControls(composer, live, past && toPresent)
      : undefined;
  const view = past?.view ?? controls?.view ?? otherLog?.view ?? live;
  const layers = live.over ? undefined : (controls?.layers ?? umpire?.layers(view));
  useMatchAnnouncements(seat, log, controls?.view);
  // Nothing gives away what is still being played on the map.
  const behind = playback.playing.value;
  const present = paused ? "Paused" : mine ? "Your turn" : "";
  const flag = behind
    ? ""
    : [
        present,
        controls && composer.advice.awaited.value && match.wholeSide.value && "Whole side",
        past && "Looking back",
      ]
        .filter(Boolean)
        .join(" · ");
  const waitingFor = past || mine ? "" : awaitedNames(lineupsOf(shown.log));
  // A lesson says what to do next itself.
  const hints = hinter.offered.value && !guide && !live.over;
  const askHint = hints ? () => void hinter.ask() : undefined;
  const keys = past ? { Escape: toPresent, Enter: toPresent, n: controls?.keys.n } : controls?.keys;
  const clocks = (!live.over || behind) && <Clocks match={match} view={live} past={past} />;

  return (
    <div class="screen match-screen">
      <TopBar
        view={past?.view ?? live}
        flag={flag}
        waitingFor={waitingFor}
        action={hints && <HintButton hinter={hinter} />}
      >
        {seatPicker ?? <RoleName scenario={live.scenario} {...match.seat} />}
        <IconButton
          icon={muted.value ? "muted" : "sound"}
          label="Mute the turn alert"
          pressed={muted.value}
          onClick={() => (muted.value = !muted.value)}
        />
        <Menu key={live.over} match={match} view={live} />
      </TopBar>
      <div class="banners">
        <ConnectionBanner server={match.server} />
        <CorrectionBanner match={match} />
        <RestoreBanner match={match} />
        {!guide && <ByTurnsBanners match={match} playback={playback} />}
        {desk && !live.over && <desk.NewLinks match={match} view={live} />}
        {desk && umpire && otherLog && <desk.OtherRoleBanner umpire={umpire} view={view} />}
        {onPhone.value && clocks}
        {request && (
          <section class="banner request" aria-label="Request">
            <TakeBackControls key={match.role} seat={seat} />
          </section>
        )}
      </div>
      {guide?.panel}
      <MatchMap
        view={view}
        camera={camera}
        playback={playback}
        composer={past || !controls ? undefined : composer}
        layers={
          past ? { tool: { tap: toPresent }, partClass: (part) => teamLook(match, part) } : layers
        }
        sketcher={match.lineup.value && !live.over ? seat.sketcher : undefined}
        marks={!past && guide?.marks}
        keys={{ ...keys, h: askHint }}
        captionControls={
          past &&
          !otherLog &&
          !playback.playing.value && <GoBackButtons key={past.index} seat={seat} entry={past} />
        }
      />
      <aside>
        <section class="orders" aria-label="Orders" tabIndex={-1} onClick={toPresent}>
          {match.diverged.value && (
            <p class="note">
              The server’s record differed from this page’s, as after a restored backup. This is the
              server’s.
            </p>
          )}
          {!onPhone.value && clocks}
          {live.over ? (
            <ResultActions seat={seat} log={log} guide={guide} />
          ) : (
            <>
              {controls && <Thinking match={match} />}
              <HintNote hinter={hinter} />
              {controls?.panel}
              {desk && umpire && <desk.UmpirePanel umpire={umpire} view={live} />}
              {!composer.selected.value && !composer.group.value && !request && (
                <TakeBackControls key={match.role} seat={seat} />
              )}
            </>
          )}
        </section>
        <SideTabs seat={seat} log={log} live={live} view={view} shown={shown} guided={!!guide} />
      </aside>
    </div>
  );
}

function ResultActions({
  seat: { match, playback },
  log,
  guide,
}: Pick<Props, "seat" | "log" | "guide">) {
  // A lesson has its own last word, which the dialog would cover.
  const closed = useSignal(!!guide);
  const replay = (
    <a class="button primary" href={hrefs.replay(match.id)}>
      Watch the replay
    </a>
  );
  const rematch = !guide && <RematchButton match={match} />;
  // A press anywhere in the panel skips, and the result opens only once the press is over.
  if (playback.playing.value) {
    return (
      <footer key="skip">
        <button type="button">Skip to the result</button>
      </footer>
    );
  }
  return (
    <footer>
      <button type="button" onClick={() => (closed.value = false)}>
        The score
      </button>
      {rematch}
      {replay}
      {!closed.value && (
        <ResultDialog log={log} onClose={() => (closed.value = true)}>
          {rematch}
          <a class="button" href={hrefs.review(match.id)}>
            Review the match
          </a>
          {replay}
        </ResultDialog>
      )}
    </footer>
  );
}
