package value

import (
	"bytes"

	"github.com/logalias/logalias/internal/text/chars"
	"github.com/logalias/logalias/internal/vocab"
	"github.com/logalias/logalias/redact/internal/match"
	"github.com/logalias/logalias/redact/internal/span"
)

// home deals with t[start:end], a user's name and the path below it.
func home(f *Found, t []byte, start, end int, r *match.Rule) {
	stop := chars.Segment.Skip(t[:end], start)
	account := t[start:stop]
	// A dot folder or a file right below /home is no user's, and /home is a page of many sites.
	if len(account) == 0 || account[0] == '.' ||
		stop == end && len(f.Words.Stem(account)) < len(account) && f.Words.IsIdentifier(account) ||
		f.IsSource && !isPersonal(f, account, t[max(0, start-maxName):start]) {
		return
	}
	if isInSourceTree(f, t[max(0, start-maxName):start]) {
		path(f, t, start, end, namingOf(r, span.PathKind).atMost(span.Weak))
		return
	}
	if bytes.IndexByte(account, '?') >= 0 {
		everyWord(f, t, start, stop, namingOf(r, span.UserKind)) // the pieces of J??rgen, as a Windows pipe spells it
	}
	if !f.Words.ExpressionPrefixes.Starts(account) {
		user(f, t, start, stop, namingOf(r, span.UserKind))
	}
	if !f.IsSource && stop+1 < end && !f.Words.SharedHomes.Has(account) {
		path(f, t, stop+1, end, namingOf(r, span.PathKind))
	}
}

// isInSourceTree reports whether a path that ends with /home/ leads to the code of a home page, as lib/features/home/ does.
func isInSourceTree(f *Found, path []byte) bool {
	end := len(path) - len("/home/")
	return end > 0 && string(path[end+1:len(path)-1]) == "home" && f.Words.PageFolders.Has(path[chars.NameByte.SkipBack(path, end):end])
}

// isPersonal tells a real home directory in source code from a made-up one, or one that is part of a URL.
func isPersonal(f *Found, account, before []byte) bool {
	return f.Words.HasUncommon(account) && chars.LetterCount(account) >= 3 && !f.Words.ExpressionPrefixes.Starts(account) &&
		!isRepeated(account) && !chars.HasPrefixFold(account, "my") && !chars.HasPrefixFold(account, "your") &&
		!f.Words.IsGenericCompound(account) && !bytes.Contains(before, []byte("http"))
}

// namedSegments is the number of a path's private segments that are likely to be a project's name. Those further down
// are more often its layout.
const namedSegments = 2

// path replaces the private words of a path below a home directory.
func path(f *Found, t []byte, start, end int, n naming) {
	t, n = t[:end+1], n.atMost(span.Likely)
	for named := 0; start < end; {
		stop := chars.Segment.Skip(t[:end], start)
		segment := t[start:stop]
		stem := start + len(f.Words.Stem(segment))
		switch {
		case len(segment) == 0, f.Words.ExpressionPrefixes.Starts(segment):
		case f.Words.ToolFolders.Has(segment), f.Words.ToolFolders.HasPath(t[start:chars.Segment.Skip(t[:end], min(stop+1, end))]),
			f.Words.IsPublicModule(t[start:end]) && !isOwnPlugin(f, t[stop:end]), f.Words.PackageFolderEndings.Ending(segment) > 0,
			f.Words.PublicRepositoryPrefixes.Starts(segment):
			return
		case f.Words.StandardFolders.Has(segment), f.Words.IsPublicHost(segment):
			if segment[0] == '.' || f.Words.SettingsFolders.Has(segment) {
				n = n.forSettings()
			}
		case segment[0] == '.':
			n = n.forSettings()
			name(f, t, start, stem, n)
		case stop == end && f.Words.IsSourceFile(segment):
			name(f, t, start, stem, n.forSettings())
		default:
			mark := len(f.Spans)
			name(f, t, start, stem, n)
			// A generic folder below a project's own, such as src, starts its layout too.
			isGeneric := len(f.Spans) == mark
			if !isGeneric {
				named++
			}
			if named == namedSegments || named > 0 && isGeneric {
				n = n.atMost(span.Weak)
				n.isPart = true
			}
		}
		start = stop + 1
	}
}

// isOwnPlugin reports whether /owner/name is an unknown owner's plugin. Below a home directory, that is its author's checkout.
func isOwnPlugin(f *Found, path []byte) bool {
	owner := chars.Segment.Skip(path, 1)
	return owner < len(path) && !f.Words.PublicOwners.Has(path[1:owner]) && f.Words.PublicRepositoryPrefixes.Starts(path[owner+1:])
}

// forSettings returns the naming for what programs, not people, name: most of what lies in a dot folder or a stack frame.
func (n naming) forSettings() naming {
	n.isLocal = true
	return n.forPrograms()
}

// pathRoots finds the folders in an atom that someone has made outside a home directory: right below a drive, or below
// /opt and its like. It also finds the server of //server/share.
func pathRoots(f *Found, t []byte, s shape) {
	if s.slashes+s.backslashes == 0 {
		return
	}
	end := 1 + sentenceEnd.SkipBack(t[1:], len(t)-2)
	for _, r := range f.With(match.PathRoot) {
		for start := 1; start < end; start = chars.IndexIn(t, start+2, max(start+2, end), ':') + 1 {
			pathRoot(f, t[:min(end, start+2*maxName)+1], start, r) // PATH holds several
		}
	}
}

// pathRoot deals with the path that starts at t[start], if one does.
func pathRoot(f *Found, t []byte, start int, r *match.Rule) {
	end := len(t) - 1
	// A file URL has slashes before its drive, or before its root.
	if bytes.HasPrefix(t[start:], []byte("///")) {
		if start += len("//"); start+2 < end && t[start+2] == ':' {
			start++
		}
	}
	if start+3 >= end {
		return
	}
	n := namingOf(r, span.PathKind)
	n.least, n.isPart = vocab.Joined, true
	switch first := chars.Segment.Skip(t[:end], start+1); {
	case chars.Letter[t[start]] && t[start+1] == ':' && chars.Slash[t[start+2]]:
		start += len("C:")
	case bytes.HasPrefix(t[start:], []byte("/mnt/")) && start+len("/mnt/c") < end && t[start+len("/mnt/c")] == '/':
		start += len("/mnt/c") // a drive under WSL
	case t[start] == '/' && t[start+1] == '/' && start == 1:
		if server := chars.NameByte.Skip(t[:end], start+2); server < end && t[server] == '/' && t[0] != '"' {
			name(f, t, start+2, server, namingOf(r, span.HostKind).atMost(span.Weak))
		}
		return
	case t[start] == '/' && first < end && f.Words.OwnRoots.Has(t[start+1:max(start+1, chars.Digit.SkipBack(t, first))]):
		start = first
	case start == 1 && t[start] == '/' && first < end && chars.Lower.All(t[start+1:first]) && bytes.Count(t[first:end], []byte("/")) > 1:
		name(f, t, start+1, first, n.forPrograms()) // no system has it, though it may be a site's page
		return
	default:
		return
	}
	for range namedSegments {
		from := chars.Slash.Skip(t[:end], start)
		stop := chars.NameByte.Skip(t[:end], from)
		segment := t[from:stop]
		if len(segment) == 0 || segment[0] == '.' || f.Words.SystemPaths.HasPath(t[from-1:stop]) || f.Words.ToolFolders.Has(segment) ||
			f.Words.SystemFolders.Has(segment) || len(f.Words.Stem(segment)) < len(segment) || isProgram(f, segment) ||
			bytes.Count(segment, []byte(".")) >= 2 && chars.Digit.Any(segment) {
			return
		}
		if f.takes(r, t, from, stop) {
			name(f, t, from, stop, n)
		}
		if start = stop; !chars.Slash[t[stop]] {
			return
		}
	}
}

// isProgram reports whether a folder is named after public software, which then names all below it too.
func isProgram(f *Found, segment []byte) bool {
	first := segment[:chars.Letter.Skip(segment, 0)]
	known := vocab.Known(first)
	return known.Program && !known.English && !known.Given && !known.Family && !f.Words.FolderWords.Has(first)
}
