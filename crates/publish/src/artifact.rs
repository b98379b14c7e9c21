//! An OCI artifact of one layer. Nothing in it depends on the time or the machine.

use std::collections::BTreeMap;

use anyhow::Result;
use oci_client::client::ImageLayer;
use oci_client::manifest::{OCI_IMAGE_MEDIA_TYPE, OciDescriptor, OciImageManifest};

pub struct Artifact {
    /// The last path segment of the artifact's repository.
    pub name: String,
    pub tag: String,
    pub config: ImageLayer,
    pub layer: ImageLayer,
    pub manifest: Vec<u8>,
    /// The digest of the OCI manifest.
    pub digest: String,
}

impl Artifact {
    pub fn new(
        name: &str,
        tag: &str,
        config: ImageLayer,
        layer: ImageLayer,
        annotations: BTreeMap<String, String>,
    ) -> Result<Self> {
        let manifest = serde_json::to_vec(&OciImageManifest {
            media_type: Some(OCI_IMAGE_MEDIA_TYPE.to_owned()),
            config: descriptor(&config)?,
            layers: vec![descriptor(&layer)?],
            annotations: Some(annotations),
            ..OciImageManifest::default()
        })?;
        let digest = blob(OCI_IMAGE_MEDIA_TYPE, manifest.clone()).sha256_digest();
        Ok(Self { name: name.to_owned(), tag: tag.to_owned(), config, layer, manifest, digest })
    }

    /// Where cosign puts a signature in the form that Kubewarden reads.
    pub fn signature_tag(&self) -> String {
        format!("{}.sig", self.digest.replace(':', "-"))
    }
}

pub fn blob(media_type: &str, data: Vec<u8>) -> ImageLayer {
    ImageLayer::new(data, media_type.to_owned(), None)
}

fn descriptor(blob: &ImageLayer) -> Result<OciDescriptor> {
    Ok(OciDescriptor {
        media_type: blob.media_type.clone(),
        digest: blob.sha256_digest(),
        size: blob.data.len().try_into()?,
        ..OciDescriptor::default()
    })
}
