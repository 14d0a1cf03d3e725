import {
  type ComponentProps,
  createContext,
  type ReactNode,
  useContext,
  useLayoutEffect,
  useRef,
  useState,
} from "react";

export interface Size {
  width: number;
  height: number;
}

const SizeContext = createContext<Size>({ width: 0, height: 0 });

/** The size in pixels of the nearest `Measured` box around the caller. */
export function useBoxSize(): Size {
  return useContext(SizeContext);
}

/**
 * A box that tells what is inside it how large it is: styles read `--box-width`, `--box-height` and `--box-min`,
 * and components call `useBoxSize`. It stands in for container queries, which older phones and TVs lack. Its
 * size must not depend on its children, which are drawn once it is known.
 */
export function Measured({ style, children, ...rest }: Omit<ComponentProps<"div">, "ref">): ReactNode {
  const element = useRef<HTMLDivElement>(null);
  const [size, setSize] = useState<Size | null>(null);
  useLayoutEffect(() => {
    const box = element.current;
    if (!box) return;
    const measure = (): void => {
      const { clientWidth: width, clientHeight: height } = box;
      setSize((last) => (last?.width === width && last.height === height ? last : { width, height }));
    };
    measure();
    const observer = new ResizeObserver(measure);
    observer.observe(box);
    return () => observer.disconnect();
  }, []);

  const lengths = size && {
    "--box-width": `${size.width}px`,
    "--box-height": `${size.height}px`,
    "--box-min": `${Math.min(size.width, size.height)}px`,
  };
  return (
    <div ref={element} style={{ ...style, ...lengths }} {...rest}>
      {size && <SizeContext value={size}>{children}</SizeContext>}
    </div>
  );
}
