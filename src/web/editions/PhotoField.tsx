import { useMutation } from "@tanstack/react-query";
import { type ReactNode, useEffect, useState } from "react";
import Cropper from "react-easy-crop";
import "react-easy-crop/react-easy-crop.css";
import { EDITION_LIMITS } from "../../editions/limits.ts";
import { storedPicture, whyNoPicture } from "../../editions/pictures.ts";
import { Button } from "../../widgets/Button.tsx";
import { FieldProblems } from "../../widgets/editor/settings.tsx";
import { FileButton } from "../../widgets/FileButton.tsx";
import { Choice, Slider } from "../parts/Choice.tsx";
import { Dialog } from "../parts/Dialog.tsx";
import * as text from "../text/editions.ts";
import { type Crop, nameOfPhoto, scaledDown } from "./photo.ts";
import styles from "./RowDialog.module.css";

const SHAPES = [
  { value: 4 / 3, label: text.cropToPicture },
  { value: 5 / 7, label: text.cropToCard },
];
const MOST_ZOOM = 6;

export interface Photo {
  name: string;
  stored: string;
}

interface CropDialogProps {
  file: File;
  onCropped: (photo: Photo) => void;
  onClose: () => void;
}

function CropDialog({ file, onCropped, onClose }: CropDialogProps): ReactNode {
  const [address, setAddress] = useState<string>();
  const [place, setPlace] = useState({ x: 0, y: 0 });
  const [zoom, setZoom] = useState(1);
  const [shape, setShape] = useState(4 / 3);
  const [crop, setCrop] = useState<Crop>();
  useEffect(() => {
    const made = URL.createObjectURL(file);
    setAddress(made);
    return () => URL.revokeObjectURL(made);
  }, [file]);
  const { mutate, isPending, error } = useMutation({
    mutationFn: () => scaledDown(file, crop),
    onSuccess: (bytes) => onCropped({ name: nameOfPhoto(bytes), stored: storedPicture(bytes) }),
    onError: () => undefined,
  });
  const use = (
    <Button look="primary" disabled={isPending} onClick={() => mutate()}>
      {text.usePhoto}
    </Button>
  );
  return (
    <Dialog title={text.cropPhoto} onClose={onClose} footer={use}>
      <div className={styles.cropper}>
        <Cropper
          image={address}
          crop={place}
          zoom={zoom}
          maxZoom={MOST_ZOOM}
          aspect={shape}
          disableAutomaticStylesInjection
          cropperProps={{ "aria-label": text.cropArea, role: "group" }}
          onCropChange={setPlace}
          onZoomChange={setZoom}
          onCropComplete={(_, pixels) => setCrop(pixels)}
        />
      </div>
      <Slider
        label={text.zoom}
        value={(zoom - 1) / (MOST_ZOOM - 1)}
        onSlide={(share) => setZoom(1 + share * (MOST_ZOOM - 1))}
      />
      <Choice label={text.cropShape} choices={SHAPES} value={shape} onChoose={setShape} />
      <FieldProblems problems={error ? [error.message] : []} />
    </Dialog>
  );
}

export function PhotoField({
  hasPhoto,
  onPhoto,
}: {
  hasPhoto: boolean;
  onPhoto: (photo: Photo | null) => void;
}): ReactNode {
  const [chosen, setChosen] = useState<File | null>(null);
  const [refusal, setRefusal] = useState<string[]>([]);

  async function check(file: File): Promise<void> {
    const reason = whyNoPicture(
      new Uint8Array(await file.slice(0, EDITION_LIMITS.picture + 1).arrayBuffer()),
    );
    setRefusal(reason === undefined ? [] : [`${file.name}: ${reason}`]);
    if (reason === undefined) setChosen(file);
  }

  return (
    <div>
      <div className={styles.buttons}>
        <FileButton
          look="plain"
          label={hasPhoto ? text.changePhoto : text.addPhoto}
          accept="image/jpeg,image/png,image/webp"
          onFiles={([file]) => file && void check(file)}
        />
        {hasPhoto && <Button onClick={() => onPhoto(null)}>{text.removePhoto}</Button>}
      </div>
      <FieldProblems problems={refusal} />
      {chosen && (
        <CropDialog
          file={chosen}
          onCropped={(photo) => {
            onPhoto(photo);
            setChosen(null);
          }}
          onClose={() => setChosen(null)}
        />
      )}
    </div>
  );
}
