import { QueryClientProvider } from "@tanstack/react-query";
import { lazy, type ReactNode, Suspense } from "react";
import { Route, Router, Switch } from "wouter";
import { host } from "#host/host.ts";
import { Home } from "./home/Home.tsx";
import { Boundary } from "../widgets/Boundary.tsx";
import { Loading, ErrorPage } from "./parts/MessagePage.tsx";
import { Toasts } from "./parts/Toasts.tsx";
import { queryClient } from "./queries.ts";
import { ExtraPageRoute } from "./ExtraPageRoute.tsx";
import * as text from "./text/common.ts";

const TablePage = lazy(async () => ({ default: (await import("./table/TablePage.tsx")).TablePage }));
const LessonPage = lazy(async () => ({ default: (await import("./lesson/LessonPage.tsx")).LessonPage }));
const EditionPage = lazy(async () => ({ default: (await import("./editions/EditionPage.tsx")).EditionPage }));
const AlonePage = lazy(async () => ({ default: (await import("./alone/AlonePage.tsx")).AlonePage }));
const ClubPage = lazy(async () => ({ default: (await import("./club/ClubPage.tsx")).ClubPage }));
const ReviewPage = lazy(async () => ({ default: (await import("./review/ReviewPage.tsx")).ReviewPage }));
const RecordPage = lazy(async () => ({ default: (await import("./replay/RecordPage.tsx")).RecordPage }));

export function App(): ReactNode {
  return (
    <QueryClientProvider client={queryClient}>
      <Router {...host.routing}>
        <Boundary
          fallback={<ErrorPage title={text.pageDidNotLoad} message={text.checkConnection} canRetry />}
        >
          <Suspense fallback={<Loading />}>
            <Switch>
              <Route path="/" component={Home} />
              <Route path="/table/:id">{({ id }) => <TablePage key={id} id={id} />}</Route>
              <Route path="/club/:id">{({ id }) => <ClubPage key={id} id={id} />}</Route>
              <Route path="/table/:id/review">{({ id }) => <ReviewPage key={id} id={id} />}</Route>
              <Route path="/replay" component={RecordPage} />
              <Route path="/:game/learn">{({ game }) => <LessonPage key={game} game={game} />}</Route>
              <Route path="/:game/alone">{({ game }) => <AlonePage key={game} id={game} />}</Route>
              <Route path="/:game/edition">{({ game }) => <EditionPage key={game} id={game} />}</Route>
              <Route path="/:game/:path">
                {({ game, path }) => <ExtraPageRoute game={game} path={path} />}
              </Route>
              <Route>
                <ErrorPage title={text.nothingHere} message={text.noSuchPage} />
              </Route>
            </Switch>
          </Suspense>
        </Boundary>
        <Suspense>{host.Notice && <host.Notice />}</Suspense>
        <Toasts />
      </Router>
    </QueryClientProvider>
  );
}
