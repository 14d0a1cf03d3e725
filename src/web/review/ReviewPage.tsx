import type { ReactNode } from "react";
import { Link } from "wouter";
import type { ReviewStatus } from "../../protocol/review.ts";
import { Button, buttonClass } from "../../widgets/Button.tsx";
import { MessagePage } from "../parts/MessagePage.tsx";
import { TablePictures } from "../table/TablePictures.tsx";
import * as common from "../text/common.ts";
import * as text from "../text/review.ts";
import { useTitle } from "../use-title.ts";
import styles from "./Review.module.css";
import { ReviewViewer } from "./ReviewViewer.tsx";
import { useReview } from "./use-review.ts";

function Progress({ status }: { status: ReviewStatus | undefined }): ReactNode {
  const done = status?.status === "working" ? status.progress : Number(status?.status === "done");
  const message =
    status?.status === "waiting" && status.ahead > 0 ? text.waiting(status.ahead) : text.working;
  return (
    <>
      <p role="status">{message}</p>
      <progress className={styles.progress} aria-label={text.working} value={done} />
    </>
  );
}

export function ReviewPage({ id }: { id: string }): ReactNode {
  const { status, replay, screen, error } = useReview(id);
  useTitle(text.title);
  if (status?.status === "done" && replay && screen) {
    return (
      <TablePictures id={id}>
        <ReviewViewer id={id} review={status.review} replay={replay} screen={screen} />
      </TablePictures>
    );
  }
  return (
    <MessagePage title={text.title}>
      {error ? <p role="alert">{error.message}</p> : <Progress status={status} />}
      {error && <Button onClick={() => location.reload()}>{common.tryAgain}</Button>}
      <Link href={`/table/${id}`} className={buttonClass("quiet")}>
        {text.backToTable}
      </Link>
    </MessagePage>
  );
}
