import { useEffect, useState } from "react";

/** Whether `milliseconds` have passed since `subject` became what it is. */
export function useHasElapsed(subject: unknown, milliseconds: number): boolean {
  const [elapsedFor, setElapsedFor] = useState<{ subject: unknown } | null>(null);
  useEffect(() => {
    const timer = setTimeout(() => setElapsedFor({ subject }), milliseconds);
    return () => clearTimeout(timer);
  }, [subject, milliseconds]);
  return elapsedFor !== null && elapsedFor.subject === subject;
}
