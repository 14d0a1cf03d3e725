import { Component, type ReactNode } from "react";

interface BoundaryProps {
  fallback: ReactNode;
  /** The children get another try when this changes. */
  retryOn?: unknown;
  onFail?: () => void;
  children: ReactNode;
}

/** Shows `fallback` in place of children that fail to draw. */
export class Boundary extends Component<BoundaryProps, { hasFailed: boolean }> {
  override state = { hasFailed: false };

  static getDerivedStateFromError(): { hasFailed: boolean } {
    return { hasFailed: true };
  }

  override componentDidCatch(): void {
    this.props.onFail?.();
  }

  override componentDidUpdate({ retryOn }: BoundaryProps): void {
    if (this.state.hasFailed && retryOn !== this.props.retryOn) this.setState({ hasFailed: false });
  }

  override render(): ReactNode {
    return this.state.hasFailed ? this.props.fallback : this.props.children;
  }
}
