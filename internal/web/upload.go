package web

import (
	"io"
	"slices"

	"warden/internal/fault"
	"warden/internal/setup"
	"warden/internal/upload"
)

// sentFiles reads the files that have been chosen in an input of the form.
func (v *visit) sentFiles(input string) (files []upload.File) {
	if v.r.MultipartForm == nil {
		return nil
	}
	for _, header := range v.r.MultipartForm.File[input] {
		file := must(header.Open())
		files = append(files, upload.File{Name: header.Filename, Data: must(io.ReadAll(file))})
		_ = file.Close() // it has only been read
	}
	return files
}

// chosenHouses gives the paths of the house rules that a form with the part "upload-houses" names: those that come
// with it, which are kept in the campaign's folder, and those that came before and are ticked.
func (v *visit) chosenHouses() (paths []string, err error) {
	var fresh []upload.Item
	if files := v.sentFiles("house-files"); files != nil {
		fresh, err = upload.Keep(v.folder, files, onlyHouses)
	}
	for _, item := range fresh {
		v.r.PostForm.Add("uploaded-house", item.Name) // so that the next page has it ticked
	}
	for _, item := range upload.List(v.folder) {
		if item.Sort == setup.IsHouse && slices.Contains(v.r.PostForm["uploaded-house"], item.Name) {
			paths = append(paths, item.Path)
		}
	}
	return paths, err
}

func onlyHouses(items []upload.Item) error {
	if slices.ContainsFunc(items, func(item upload.Item) bool { return item.Sort != setup.IsHouse }) {
		return fault.New("That is a scenario, and a house rule is wanted here.")
	}
	return nil
}

// uploadedHouse is a line of the part "upload-houses".
type uploadedHouse struct {
	Name     string
	IsTicked bool
}

// uploadedHouses is what the part "upload-houses" is filled in with. Call it after chosenHouses.
func (v *visit) uploadedHouses() (all []uploadedHouse) {
	for _, item := range upload.List(v.folder) {
		if item.Sort == setup.IsHouse {
			all = append(all, uploadedHouse{item.Name, slices.Contains(v.r.PostForm["uploaded-house"], item.Name)})
		}
	}
	return all
}
